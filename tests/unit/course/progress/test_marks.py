import random

import pytest

from gatelab.course.lessons import ROUTES
from gatelab.course.progress import marks
from gatelab.course.progress.marks import UNTRIED
from gatelab.course.progress.mistakes import misconception_of, misconceptions, put_right
from gatelab.course.progress.score import score_of
from gatelab.course.questions.kinds import Choice, Goal
from gatelab.course.quiz import bank

IDS = [question for lesson in ROUTES for question in bank.ids_of(lesson)]


@pytest.mark.parametrize(
    ("question", "first", "second", "fourth"),
    [
        ("lstm.cell", [100, 70, 40, 40], [100, 70, 40, 40], [70, 70, 40, 40]),
        ("lstm.leak", [100, 70, 40, 40], [70, 70, 40, 40], [70, 70, 40, 40]),
        ("summary.gate", [100, 50, 20, 20], [20] * 4, [20] * 4),
        ("lstm.fade", [100] * 4, [100] * 4, [100] * 4),
    ],
)
def test_points_by_round_and_attempt(question, first, second, fourth):
    for round_, expected in {0: first, 1: second, 3: fourth}.items():
        tries = [{**UNTRIED, "round": round_, "attempts": misses} for misses in range(4)]
        assert [marks.after_attempt(question, mark, True)["points"] for mark in tries] == expected


def test_guessing_on_after_a_miss_never_reaches_full_marks_and_earned_points_stand():
    rng = random.Random(1)
    for question in [one for one in IDS if bank.kind_of(one) in ("choice", "few_answers")]:
        mark, old = marks.after_attempt(question, UNTRIED, False), {**UNTRIED, "round": 4, "points": 100}
        for _ in range(50):
            mark, old = (marks.next_round(marks.after_attempt(question, m, rng.random() < 0.3)) for m in (mark, old))
        assert 0 < mark["points"] <= (50 if bank.kind_of(question) == "choice" else 70)
        assert old["points"] == 100
        assert not put_right(question, mark)
    assert put_right("lstm.cell", {**UNTRIED, "points": 70})
    assert not put_right("lstm.cell", UNTRIED)


def test_the_solution_shows_only_after_two_misses_and_then_earns_nothing():
    assert marks.after_showing({**UNTRIED, "attempts": 1})["state"] == "open"
    ended = marks.after_showing({**UNTRIED, "attempts": 2})
    assert marks.after_attempt("lstm.cell", ended, True) == {**UNTRIED, "attempts": 2, "state": "shown"}
    assert marks.next_round(UNTRIED) == UNTRIED


def test_lessons_weigh_the_same_and_halves_go_up():
    right = {**UNTRIED, "state": "right", "points": 100}
    found = score_of(
        {**dict.fromkeys(bank.ids_of("lstm"), right), "gru.gate": right, "gru.gone": right}, ["lstm", "gru"]
    )
    assert (found["score"], found["lessons_complete"], found["complete"]) == (63, 1, False)
    assert score_of({}, []) == {"score": 0, "complete": False, "lessons_complete": 0, "lessons": {}}


def test_every_mistake_has_a_short_name_and_every_name_a_mistake():
    possible = set()
    for question in IDS:
        words, problem = bank.make(question, 0)
        assert (bank.kind_of(question) == "task") == isinstance(problem, Goal)
        assert (bank.kind_of(question) == "choice") == isinstance(problem, Choice)
        for name in set() if isinstance(problem, Goal) else words["why"].entry.keys() - {"right", "other"}:
            possible.add(f"{bank.original(question)}.{name}")
            named = misconception_of(question, name)["name"]
            assert len(named["ko"]) <= 40
            assert len(named["en"]) <= 60
    assert possible == set(misconceptions())
    assert misconception_of("lstm.cell", "other") is misconception_of("gone.question", "erased") is None
