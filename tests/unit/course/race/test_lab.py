"""The memory race: its fairness, and the figures that are published of it."""

import json
from itertools import islice
from pathlib import Path
from statistics import median

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gatelab.course.race import lab as race
from gatelab.course.race.commentary import comments
from gatelab.errors import Refusal
from gatelab.jobs import finish
from gatelab.tasks import memory

ROOT = Path(__file__).resolve().parents[4]
SURVEY = json.loads(Path(__file__).with_name("race_survey.json").read_text())
CELLS = ("rnn", "lstm", "gru")
USUAL, SHORT = race.usual_rules(), race.usual_rules(distance=5)


@settings(max_examples=5)
@given(seed=st.integers(0, 9999))
@pytest.mark.parametrize("place", ["anywhere", "both"])
def test_no_test_sentence_is_trained_on(place, seed):
    test = memory.held_out_sentences(5, seed, place)
    batches = list(islice(memory.training_batches(5, seed, place), 200))
    assert min(map(len, batches)) < memory.BATCH  # some were drawn, and left out
    assert not {tuple(row) for batch in batches for row in batch.x} & set(map(tuple, test))


def test_the_opener_stands_anywhere_in_training_and_first_in_the_test():
    def places(sentences):
        rows, columns = np.nonzero(sentences <= memory.JOKINGLY)
        assert rows.tolist() == list(range(len(sentences)))
        return set(columns.tolist())

    assert places(np.vstack([batch.x for batch in islice(memory.training_batches(9, 0), 9)])) == set(range(9))
    assert places(next(memory.training_batches(9, 0, "first")).x) == places(memory.held_out_sentences(9, 0)) == {0}


def test_neither_word_alone_tells_the_answer():
    test = memory.held_out_sentences(9, 0)
    assert test.shape == (memory.TEST_SENTENCES, 10)
    for position, word in ((0, memory.SINCERELY), (0, memory.JOKINGLY), (-1, memory.GOOD), (-1, memory.BAD)):
        assert memory.meaning(test[test[:, position] == word]).mean() == 0.5
    assert memory.meaning(np.array([[memory.FIRST_FILLER, memory.JOKINGLY, memory.GOOD]])) == memory.DISLIKED


def test_the_three_meet_the_same_sentences_and_start_as_in_pytorch():
    first, *others = (race.runner(race.untrained(cell, USUAL), USUAL) for cell in CELLS)
    batch = next(first.batches)
    for other in others:
        np.testing.assert_equal((other.test, next(other.batches).x), (first.test, batch.x))
    for one in (first, *others):
        assert max(np.abs(array).max() for array in one.network.arrays()) <= memory.UNITS**-0.5


def test_a_race_is_scored_at_its_start_along_the_way_and_at_its_end():
    scores = finish(race.run(SHORT, 25))["scores"]
    assert [score["step"] for score in scores] == [0, 20, 25]
    assert scores[0] == race.line_up(SHORT)["score"]


def test_ten_seeds_give_what_their_single_races_give():
    ten = [found for found in race.survey(SHORT, 60) if found]
    assert [found["seed"] for found in ten] == list(range(1, 11))
    assert any(found["passed_at"]["lstm"] for found in ten)
    for found in ten[:2]:
        assert found["passed_at"] == finish(race.run(SHORT | {"seed": found["seed"]}, 60))["scores"][-1]["passed_at"]


CURVE = st.lists(st.sampled_from([0.5, 0.9, 1.0]), min_size=4, max_size=4).map(lambda scores: dict(enumerate(scores)))


@settings(max_examples=200)
@given(st.fixed_dictionaries({"rnn": CURVE, "lstm": CURVE, "gru": CURVE}))
def test_every_comment_is_true_of_the_curves(curves):
    passed = {cell.upper(): memory.first_pass(curve) for cell, curve in curves.items()}
    said = {one["code"]: one["values"]["cells"].split(", ") for one in comments(curves)}
    assert said
    assert all(passed["RNN"] < passed[cell] for cell in said.get("race.rnn_first", []))
    assert said.get("race.gated_failed", []) == [cell for cell in ("LSTM", "GRU") if passed[cell] is None]
    assert "race.all_passed" not in said or None not in passed.values()
    assert ("race.gates_won" in said) == ([cell for cell in passed if passed[cell] is None] == ["RNN"])
    fallen = [cell for cell, step in passed.items() if step is not None and curves[cell.lower()][3] < 1]
    assert said.get("race.lost", []) == fallen


def test_tally():
    races = [{"rnn": None, "lstm": 100, "gru": 300}, {"rnn": None, "lstm": 140, "gru": None}]
    assert race.tally(races) == {
        "rnn": {"passed": 0, "median_step": None},
        "lstm": {"passed": 2, "median_step": 120},
        "gru": {"passed": 1, "median_step": 300},
    }


def test_a_guest_races_on_the_same_terms():
    first = next(filter(None, race.over_seeds(SHORT, 100, {"twin": lambda seed: memory.untrained("lstm", seed)})))
    assert first["passed_at"]["twin"] == first["passed_at"]["lstm"] > 0


@pytest.mark.parametrize("change", [{"distance": 4}, {"seed": -1}, {"seed": 1.5}, {"starts": {}}, {"place": "last"}])
def test_refusals(change):
    with pytest.raises(Refusal):
        race.line_up(USUAL | change)


def test_too_long_a_race_is_refused():
    with pytest.raises(Refusal):
        next(race.run(USUAL, 10**6))


def figures(steps):
    passed = [step for step in steps if step]
    return f"{len(passed)} ({median(passed):g})" if passed else "0"


@pytest.mark.pyodide_only
@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=[] if name.startswith("40:uniform") else pytest.mark.wide) for name in SURVEY]
)
def test_seeds_pass_at_the_steps_that_the_survey_recorded(name):
    """The usual rules' gated cells are raced in full, since theirs are the medians in view."""
    distance, start, place, cell = name.split(":")
    rules = {"distance": int(distance), "place": place, "starts": dict.fromkeys(CELLS, start)}
    seeds = range(1, 21 if name in ("40:uniform:anywhere:lstm", "40:uniform:anywhere:gru") else 3)
    steps = [finish(race.passing_step(cell, rules | {"seed": seed}, memory.STEPS)) for seed in seeds]
    assert steps == SURVEY[name][: len(seeds)], "run tools/race_survey.py again"


@pytest.mark.parametrize("language", ["ko", "en"])
def test_the_lessons_tables_give_the_surveys_figures(language):
    text = (ROOT / f"site/lessons/{language}/memory.md").read_text(encoding="utf-8")
    for rules in {name.rpartition(":")[0] for name in SURVEY}:
        assert f"| {' | '.join(figures(SURVEY[f'{rules}:{cell}']) for cell in CELLS)} |" in text


@pytest.mark.parametrize("start", ["uniform", "keras"])
def test_the_gates_win_from_either_frameworks_start(start):
    rnn, lstm, gru = (sum(map(bool, SURVEY[f"40:{start}:anywhere:{cell}"])) for cell in CELLS)
    assert rnn <= 1
    assert min(lstm, gru) >= 18
