"""The memory race: its fairness, its lab, and what lesson 7 says about it."""

import json
from itertools import islice
from pathlib import Path
from statistics import median

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gatelab.course.lessons.memory import lab as memory
from gatelab.course.lessons.memory import race
from gatelab.course.lessons.memory.commentary import comments
from gatelab.errors import Refusal
from gatelab.jobs import finish

ROOT = Path(__file__).resolve().parents[5]
SURVEY = json.loads((ROOT / "tests/unit/course/lessons/memory/race_survey.json").read_text())
DEFAULT = {"distance": 40, "seed": 1, "starts": race.BEST_STARTS}
SHORT = DEFAULT | {"distance": 5}
WORDS = list("abcdefghijkl")


def sentence(opener="jokingly", verdict="good", fillers=None):
    return {"opener": opener, "verdict": verdict, "fillers": fillers}


@settings(max_examples=5)
@given(seed=st.integers(0, 9999))
def test_no_test_sentence_is_trained_on(seed):
    test = race.held_out_sentences(memory.SHORTEST, seed)
    batches = list(islice(race.training_batches(memory.SHORTEST, seed), 100))
    assert min(map(len, batches)) < race.BATCH  # some were drawn, and left out
    assert not {tuple(row) for batch in batches for row in batch.x} & set(map(tuple, test))


def test_neither_word_alone_tells_the_answer():
    test = race.held_out_sentences(9, 0)
    assert test.shape == (race.TEST_SENTENCES, 10)
    for position, word in ((0, race.SINCERELY), (0, race.JOKINGLY), (-1, race.GOOD), (-1, race.BAD)):
        assert race.meaning(test[test[:, position] == word]).mean() == 0.5
    assert race.meaning(np.array([[race.JOKINGLY, race.GOOD]])) == race.DISLIKED


def test_the_three_meet_the_same_sentences():
    first, *others = (race.Runner(cell, start, 7, 3) for cell, start in race.BEST_STARTS.items())
    batch = next(first.batches)
    for other in others:
        np.testing.assert_equal((other.test, next(other.batches).x), (first.test, batch.x))


def test_a_race_is_scored_at_its_start_along_the_way_and_at_its_end():
    scores = finish(memory.run(SHORT, 25))["scores"]
    assert [score["step"] for score in scores] == [0, 20, 25]
    assert scores[0] == memory.line_up(SHORT)["score"]


def test_ten_seeds_give_what_their_single_races_give():
    ten = [found for found in memory.survey(SHORT, 40) if found]
    assert [found["seed"] for found in ten] == list(range(1, 11))
    assert any(found["passed_at"]["lstm"] for found in ten)
    for found in ten[:2]:
        assert found["passed_at"] == finish(memory.run(SHORT | {"seed": found["seed"]}, 40))["scores"][-1]["passed_at"]


CURVE = st.lists(st.sampled_from([0.5, 0.9, 1.0]), min_size=4, max_size=4).map(lambda scores: dict(enumerate(scores)))


@settings(max_examples=200)
@given(st.fixed_dictionaries({"rnn": CURVE, "lstm": CURVE, "gru": CURVE}))
def test_every_comment_is_true_of_the_curves(curves):
    passed = {cell.upper(): race.first_pass(curve) for cell, curve in curves.items()}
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
    assert memory.tally(races) == {
        "rnn": {"passed": 0, "median_step": None},
        "lstm": {"passed": 2, "median_step": 120},
        "gru": {"passed": 1, "median_step": 300},
    }


def test_a_words_gradient_is_that_of_the_lead_in_score():
    reply = memory.ask(SHORT, None, sentence(fillers=[3]))
    network = race.untrained("gru", "chrono", 5, 1, np.float64)
    nudges = 1e-6 * np.eye(3 * race.WORDS).reshape(-1, 3, race.WORDS)
    x = np.eye(race.WORDS)[reply["sentence"]]
    slopes = np.diff(network.predict(x + nudges) - network.predict(x - nudges)) / 2e-6
    sizes = np.linalg.norm(slopes.reshape(3, -1), axis=1)
    np.testing.assert_allclose(reply["answers"]["gru"]["gradients"], sizes, rtol=1e-5)


@pytest.mark.parametrize(("fillers", "trained"), [([], False), ([0, 7, 1, 2], True), (None, True), ([7] * 200, False)])
def test_any_length_is_answered_and_other_lengths_are_flagged(fillers, trained):
    reply = memory.ask(SHORT, None, sentence(fillers=fillers))
    assert reply["trained_length"] is trained
    assert json.dumps(reply, allow_nan=False)
    assert len(memory.gates(SHORT, "rnn", None, sentence(fillers=fillers), WORDS)["flipped"][0]) == len(
        reply["sentence"]
    )


@pytest.mark.parametrize(
    "call",
    [
        lambda: memory.line_up(DEFAULT | {"distance": 4}),
        lambda: memory.line_up(DEFAULT | {"seed": -1}),
        lambda: memory.line_up(DEFAULT | {"starts": {}}),
        lambda: next(memory.run(DEFAULT, 10**6)),
        lambda: memory.ask(DEFAULT, None, sentence(fillers=[8])),
        lambda: memory.ask(DEFAULT, None, sentence(fillers=[0] * 201)),
    ],
)
def test_refusals(call):
    with pytest.raises(Refusal):
        call()


@pytest.mark.pyodide_only
@pytest.mark.parametrize(
    ("distance", "cell", "seeds", "least"),
    [(30, "lstm", 10, 9), (30, "gru", 10, 8), (5, "rnn", 3, 3), (5, "lstm", 3, 3), (5, "gru", 3, 3), (40, "rnn", 4, 1)],
)
def test_seeds_pass_as_the_survey_recorded(distance, cell, seeds, least):
    start = race.BEST_STARTS[cell]
    steps = [race.Runner(cell, start, distance, seed).run_until_passed() for seed in range(1, seeds + 1)]
    assert sum(step is not None for step in steps) >= least
    recorded = SURVEY[f"{distance}:{cell}:{start}"][:seeds]
    assert list(map(bool, steps)) == list(map(bool, recorded)), "run tools/race_survey.py again"


@pytest.mark.parametrize("page", ["site/lessons/ko/memory.md", "site/lessons/en/memory.md", "docs/memory-race.md"])
def test_the_tables_give_the_surveys_figures(page):
    def figures(name):
        passed = [step for step in SURVEY[name] if step]
        return f"{len(passed)} ({median(passed):g})" if passed else "0"

    text = (ROOT / page).read_text(encoding="utf-8")
    for distance in (5, 30, 40):
        row = (figures(f"{distance}:{cell}:{start}") for cell, start in race.BEST_STARTS.items())
        assert f"| {distance} | {' | '.join(row)} |" in text
    for name in ("40:rnn:uniform", "40:lstm:forget_bias"):
        assert f"| {figures(name)} |\n" in text.partition("| 40 |")[2]


def test_what_the_lesson_says_of_the_survey():
    rnn, lstm, gru = (SURVEY[f"40:{cell}:{start}"] for cell, start in race.BEST_STARTS.items())
    assert all(lstm) and all(gru)
    assert sum(map(bool, rnn)) < len(rnn) / 2


@pytest.mark.pyodide_only
def test_what_the_lesson_says_of_the_default_race():
    result = finish(memory.run(DEFAULT, race.STEPS))
    last, weights = result["scores"][-1], result["weights"]
    assert last["passed_at"]["rnn"] is None
    assert 0.4 < last["accuracy"]["rnn"] < 0.6
    assert last["passed_at"]["lstm"] < last["passed_at"]["gru"]
    assert min(last["accuracy"]["lstm"], last["accuracy"]["gru"]) > race.PASS_MARK

    joking, sincere = (
        memory.ask(DEFAULT, weights, sentence(opener))["answers"] for opener in ("jokingly", "sincerely")
    )
    assert joking["rnn"]["guessed"]
    assert joking["rnn"]["confidence"] == pytest.approx(sincere["rnn"]["confidence"], abs=1e-3)
    assert joking["rnn"]["liked"] == sincere["rnn"]["liked"]
    for cell in ("lstm", "gru"):
        assert joking[cell]["right"] and sincere[cell]["right"]
        assert joking[cell]["gradients"][0] > 1000 * joking["rnn"]["gradients"][0]
        assert memory.ask(DEFAULT, weights, sentence(fillers=[*range(8)] * 25))["answers"][cell]["right"]

    gates = memory.gates(DEFAULT, "lstm", weights["lstm"], sentence(), WORDS)
    unit, values = gates["unit"], gates["walk"]["values"]
    assert min(values["f"][unit][:-1]) > 0.9
    assert values["c"][unit][-2] > 1 and gates["flipped"][unit][-2] < -1
