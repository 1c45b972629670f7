import hashlib
import json
import re
from pathlib import Path

import pytest

from gatelab.course.lessons import ROUTES
from gatelab.course.progress.marks import UNTRIED
from gatelab.course.progress.record import read
from gatelab.course.questions.kinds import Choice, Goal, Number, Vector
from gatelab.course.questions.random_generator import RandomGenerator
from gatelab.course.questions.wording import shown, text
from gatelab.course.quiz import bank
from gatelab.course.quiz import lab as questions
from gatelab.errors import Refusal

IDS = [question for lesson in ROUTES for question in bank.ids_of(lesson)]
SEEDS = range(40)
DRAWS = json.loads((Path(__file__).with_name("question_draws.json")).read_text(encoding="utf-8"))
BLANK = {"progress": "", "answers": None}
SHOWN = {**UNTRIED, "state": "shown"}


def check(question, seed, answer="", settings=None):
    verdict = questions.check(question, BLANK, seed, answer, settings or {})
    progress = read(**verdict["kept"])
    return {"mark": progress.marks[question], "advice": verdict["advice"], "made": progress.mistakes.get(question)}


def wrong_responses(problem):
    """(the advice that it should get, a response) for each typical mistake."""
    if isinstance(problem, Choice):
        return [(option, option) for option in problem.options if option != problem.right]
    far = [value + 1000 for value in problem.right] if isinstance(problem, Vector) else problem.right + 1000.5
    places = 1 if getattr(problem, "form", "") == "percent" else 2
    named = {**problem.mistakes, "other": far}
    return [(name, shown(value, digits)) for name, value in named.items() for digits in (places, 4)]


def fingerprint(question):
    """The numbers of five seeds, and none of the words, which may be improved."""
    drawn = []
    for seed in (0, 1, 2, 999_999_999, 20_260_302):
        problem = bank.make(question, seed).problem
        drawn += [shown(list(problem.values.values())), shown(getattr(problem, "right", ""))]
        drawn += [list(getattr(problem, "options", [])), getattr(problem, "start", {})]
    return hashlib.sha256(json.dumps(drawn).encode()).hexdigest()[:12]


@pytest.mark.parametrize("question", IDS)
def test_the_right_answer_passes_and_each_typical_mistake_gets_its_own_advice(question):
    runs_a_lab = isinstance(bank.make(question, 0).problem, Goal)
    for seed in SEEDS[:12] if runs_a_lab else SEEDS:
        words, problem = bank.make(question, seed)
        solution = questions.describe(question, seed, SHOWN)["solution"]
        settings = solution["lab"] and solution["lab"]["settings"]
        assert check(question, seed, solution["answer"], settings)["mark"]["points"] == 100
        if isinstance(problem, Goal):
            verdict = check(question, seed, settings=problem.start)
            assert verdict["mark"]["state"] == "open"
            assert text(verdict["advice"], "ko")
            continue
        for name, response in wrong_responses(problem):
            assert problem.judge(response) == name
        name, response = wrong_responses(problem)[seed % len(wrong_responses(problem))]
        advice = words["why"][name].say(problem.values)
        assert check(question, seed, response) == {"mark": {**UNTRIED, "attempts": 1}, "advice": advice, "made": [name]}


@pytest.mark.parametrize("question", IDS)
def test_the_shown_working_gives_the_answer(question):
    """Plain arithmetic on the printed numbers, with no library, must pass: that is what a student does."""
    for seed in SEEDS[:30]:
        problem = bank.make(question, seed).problem
        if not isinstance(problem, Number) or question == "forecast.choose":  # that one is read off a table
            return
        work = text(questions.describe(question, seed, SHOWN)["solution"]["work"], "en")
        formula, result = re.findall(r"([\d(−][\d .%()+−×÷/^]*) [=≈] (−?\d+(?:\.\d+)?)%?\.?$", work)[0]
        python = formula.translate(str.maketrans({"−": "-", "×": "*", "÷": "/", "^": "**", "%": ""}))
        assert problem.judge(shown(eval(python), 3 if problem.form == "exact" else 2)) == "right"
        assert shown(eval(python), len(result.partition(".")[2])) == result, work


@pytest.mark.parametrize("question", IDS)
def test_a_seed_gives_the_same_question_on_every_platform_and_in_every_release(question):
    assert fingerprint(question) == DRAWS.get(question)


def test_draws_are_sha256_of_the_key():
    assert RandomGenerator(7, "lstm.cell", 0).whole(0, 2**256 - 1) == int(
        hashlib.sha256(b"7/lstm.cell/0#1").hexdigest(), 16
    )


@pytest.mark.parametrize("question", IDS)
def test_students_and_rounds_get_different_questions(question):
    def distinct(pairs):
        asked = (questions.describe(question, seed, {**UNTRIED, "round": n}) for seed, n in pairs)
        return len({json.dumps({**one, "mark": None}) for one in asked})

    assert distinct((seed, 0) for seed in range(12)) > 2
    assert distinct((0, n) for n in range(12)) > 2


@pytest.mark.parametrize("question", IDS)
def test_every_sentence_is_in_both_languages(question):
    def walk(entry):
        if isinstance(entry, dict) and ("ko" in entry or "en" in entry):
            assert not re.search("[가-힣]", entry["en"])
            assert set(re.findall(r"{\w+", entry["ko"])) == set(re.findall(r"{\w+", entry["en"]))
        elif isinstance(entry, str):
            assert not re.search("[가-힣]", entry)
        else:
            for part in entry.values() if isinstance(entry, dict) else entry:
                walk(part)

    walk(bank.make(question, 0).words.entry)


def test_an_open_question_does_not_carry_its_solution():
    assert [asked["solution"] for asked in questions.ask("lstm", BLANK, 1)["questions"]] == [None] * 5


def test_a_goal_cannot_be_reached_by_changing_what_the_question_fixed():
    goal = bank.make("gru.budget", 1).problem
    with pytest.raises(Refusal, match="not set up"):
        check("gru.budget", 1, settings={**goal.start, **goal.solution, "inputs": 1})
    goal = bank.make("lstm.fade", 1).problem
    settings = {**goal.start, "weights": {**goal.solution["weights"], "b_i.0": -6}}
    assert "other than b_f" in text(check("lstm.fade", 1, settings=settings)["advice"], "en")


def test_every_lesson_has_three_to_five_questions_and_the_review_more():
    counts = {lesson: len(bank.ids_of(lesson)) for lesson in ROUTES}
    assert counts.pop("summary") >= 10
    assert len(counts) == 13
    assert set(counts.values()) <= {3, 4, 5}


def test_every_id_fits_the_progress_record():
    assert all(re.fullmatch(r"[a-z]{1,24}\.[a-z0-9-]{1,24}", question) for question in IDS)
