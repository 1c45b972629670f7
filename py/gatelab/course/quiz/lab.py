"""The questions at the end of each lesson. The page keeps the marks; every change to one is made here."""

from typing import Any, Literal, TypedDict

from gatelab.course.bridge import exposed
from gatelab.course.progress import marks
from gatelab.course.progress.marks import UNTRIED, QuestionMark
from gatelab.course.progress.record import MOST_MISTAKES, GivenAnswer, Progress, StoredProgress, read
from gatelab.course.progress.score import lesson_score, whole
from gatelab.course.questions.kinds import Choice, Form, Goal, Number
from gatelab.course.questions.wording import TableRow, givens, shown, table, text
from gatelab.course.quiz import bank
from gatelab.messages import Finding

LONGEST_KEPT_ANSWER = 100


class QuestionOption(TypedDict):
    name: str
    words: Finding


class LabSetup(TypedDict):
    figure: str
    settings: dict[str, Any]


class QuestionSolution(TypedDict):
    answer: str  # as it would be typed, or the right option's name
    work: Finding
    lab: LabSetup | None


class AskedQuestion(TypedDict):
    id: str
    seed: int
    mark: QuestionMark
    finished: bool
    worth: int
    form: Form | Literal["vector", "choice", "goal"]
    ask: list[Finding]  # paragraphs
    given: list[Finding]
    table: list[TableRow]
    code: str
    options: list[QuestionOption]
    lab: LabSetup | None
    may_show: bool
    solution: QuestionSolution | None  # only once the round is over


class AskedLesson(TypedDict):
    questions: list[AskedQuestion]
    finished: int
    score: int


class QuestionVerdict(TypedDict):
    kept: StoredProgress
    advice: Finding | None  # on the likely mistake, if the answer was wrong


def _solution(question: bank.Question) -> QuestionSolution:
    words, problem = question
    if isinstance(problem, Choice):
        return {"answer": problem.right, "work": words["why"][problem.right].say({}), "lab": None}
    if isinstance(problem, Goal):
        settings = {**problem.start, **problem.solution}
        work = words["work"].say({**problem.values, **problem.judge(settings)[1]})
        return {"answer": "", "work": work, "lab": {"figure": problem.figure, "settings": {**settings, **problem.view}}}
    places = {"rounded": 2, "share": 3, "percent": 1}.get(problem.form, 4) if isinstance(problem, Number) else 4
    right = problem.printed if isinstance(problem, Number) else problem.right
    work = words["work"].say({**problem.values, "right": right})
    return {"answer": shown(right, places), "work": work, "lab": None}


def describe(name: str, seed: int, mark: QuestionMark) -> AskedQuestion:
    words, problem = question = bank.make(name, seed, mark["round"])
    asked: AskedQuestion = {
        "id": name,
        "seed": seed,
        "mark": mark,
        "finished": marks.is_finished(mark),
        "worth": marks.worth(name, mark),
        "form": "vector",
        "ask": [words["ask"].say(problem.values)],
        "given": givens(words, problem.values),
        "table": table(words, problem.values),
        "code": text(words["code"].say(problem.values), "en") if "code" in words else "",
        "options": [],
        "lab": None,
        "may_show": marks.may_show(mark),
        "solution": None if mark["state"] == "open" else _solution(question),
    }
    if isinstance(problem, Number):
        asked["form"] = problem.form
    elif isinstance(problem, Goal):
        asked["form"] = "goal"
        asked["lab"] = {"figure": problem.figure, "settings": {**problem.start, **problem.view}}
    elif isinstance(problem, Choice):
        asked["form"] = "choice"
        asked["options"] = [{"name": one, "words": words["options"][one].say({})} for one in problem.options]
        if "cases" in words:
            asked["ask"].append(words["cases"][problem.right].say({}))
    return asked


@exposed
def ask(lesson: str, kept: StoredProgress, seed: int) -> AskedLesson:
    """Here and below, `seed` serves a student who has answered nothing yet."""
    progress = read(**kept, seed=seed)
    score = lesson_score(progress.marks, lesson)
    questions = [describe(name, progress.answer_to(name)["seed"], mark) for name, mark in score["marks"].items()]
    return {"questions": questions, "finished": score["finished"], "score": whole(score["score"])}


def _noted(progress: Progress, question: str, mark: QuestionMark, answer: GivenAnswer) -> StoredProgress:
    progress.marks[question], progress.answers[question] = mark, answer
    progress.last = question.partition(".")[0]
    return progress.stored()


@exposed
def check(question: str, kept: StoredProgress, seed: int, answer: str, settings: dict[str, Any]) -> QuestionVerdict:
    """A goal is judged on the lab's `settings`. An answer that cannot be read is refused, and so costs no attempt."""
    progress = read(**kept, seed=seed)
    mark, given = progress.marks.get(question, UNTRIED), progress.answer_to(question)
    words, problem = bank.make(question, given["seed"], mark["round"])
    name, found = problem.judge(settings) if isinstance(problem, Goal) else (problem.judge(answer), {})
    advice = None if name == "right" else words["why"][name].say({**problem.values, **found})
    given["last"] = answer.strip()[:LONGEST_KEPT_ANSWER]
    # In a lab, a miss is no mistake, and checking again leads to the solution.
    if advice and not isinstance(problem, Goal):
        if (miss := f"{mark['round']} {given['last']}") == given["missed"]:
            return {"kept": kept, "advice": advice}
        given["missed"], given["slips"] = miss, [*given["slips"], name][:MOST_MISTAKES]
    return {
        "kept": _noted(progress, question, marks.after_attempt(question, mark, not advice), given),
        "advice": advice,
    }


@exposed
def go_on(question: str, kept: StoredProgress, seed: int, step: Literal["show", "renew"]) -> QuestionVerdict:
    """Shows the solution, or draws the question afresh."""
    progress = read(**kept, seed=seed)
    mark = {"show": marks.after_showing, "renew": marks.next_round}[step](progress.marks.get(question, UNTRIED))
    return {"kept": _noted(progress, question, mark, progress.answer_to(question)), "advice": None}
