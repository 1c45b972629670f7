import pytest

from gatelab.classify import Settings, classify, finish, load_sample
from unit.classify.claims import PAIRS, claims, new_circles

pytestmark = pytest.mark.pyodide_only


@pytest.mark.parametrize("seed", [0, 1])
@pytest.mark.parametrize("name", PAIRS)
def test_what_is_said_of_the_sentences(name, seed):
    assert [claim for claim, holds in claims(name, seed)[0].items() if not holds] == []


def test_sixty_sentences_teach_something_and_the_verdict_names_the_few_topics():
    summary = finish(classify(load_sample("school_en"), Settings(examples=60, seed=3))).summary
    verdict, alone = summary["findings"][:2]
    assert summary["against"]["commonest"] == "better"
    assert (verdict["code"], verdict["values"]["families"]) == ("classify.ties_groups", 9)
    assert alone["code"] == "classify.alone_ties"


def test_two_people_give_no_verdict_and_their_tilt_tells_most_exercises():
    summary = finish(classify(load_sample("watch"))).summary
    assert (summary["split"], summary["findings"][0]["code"]) == ("group", "classify.no_verdict")
    assert summary["test"]["accuracy"] > 0.7 and summary["baselines"]["unordered"]["accuracy"] > 0.85


def test_only_order_tells_the_circles_apart():
    summary = finish(classify(load_sample("circles"))).summary
    assert summary["test"]["accuracy"] == 1 and summary["baselines"]["unordered"]["accuracy"] < 0.7


@pytest.mark.parametrize("seed", [0, 1])
def test_five_circles_each_are_enough(seed):
    assert new_circles(seed) >= 0.95
