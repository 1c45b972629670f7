import pytest

from gatelab.classify import classify, finish, load_sample
from unit.classify.claims import PAIRS, claims

pytestmark = pytest.mark.pyodide_only


@pytest.mark.parametrize("seed", [0, 1])
@pytest.mark.parametrize("name", PAIRS)
def test_what_is_said_of_the_sentences(name, seed):
    assert [claim for claim, holds in claims(name, seed)[0].items() if not holds] == []


def test_the_exercises_of_new_people_are_told_apart():
    summary = finish(classify(load_sample("watch"))).summary
    assert (summary["split"], summary["against"]["commonest"]) == ("group", "better")
    assert summary["test"]["accuracy"] > 0.6
