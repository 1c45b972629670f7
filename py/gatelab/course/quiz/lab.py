"""The questions at the end of each lesson. The page keeps the marks; every change to one is made here."""

from typing import Any, Literal, TypedDict

from gatelab.course.bridge import exposed
from gatelab.course.progress import marks as scoring
from gatelab.course.progress.marks import QuestionMark
from gatelab.course.questions.kinds import Choice, Form, Goal, Number
from gatelab.course.questions.wording import Said, TableRow, givens, shown, table, text
from gatelab.course.quiz import bank


class QuestionOption(TypedDict):
    name: str
    words: Said


class LabSetup(TypedDict):
    figure: str
    settings: dict[str, Any]


class QuestionSolution(TypedDict):
    answer: str  # as it would be typed, or the right option's name
    work: Said
    lab: LabSetup | None


class AskedQuestion(TypedDict):
    id: str
    mark: QuestionMark
    form: Form | Literal["vector", "choice", "goal"]
    ask: list[Said]  # paragraphs
    given: list[Said]
    table: list[TableRow]
    code: str
    options: list[QuestionOption]
    lab: LabSetup | None
    may_show: bool
    solution: QuestionSolution | None  # only once the round is over


class QuestionVerdict(TypedDict):
    mark: QuestionMark
    advice: Said | None  # on the likely mistake, if the answer was wrong
    slip: str | None  # that mistake's name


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
        "mark": mark,
        "form": "vector",
        "ask": [words["ask"].say(problem.values)],
        "given": givens(words, problem.values),
        "table": table(words, problem.values),
        "code": text(words["code"].say(problem.values), "en") if "code" in words else "",
        "options": [],
        "lab": None,
        "may_show": scoring.may_show(mark),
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
def ask(
    lesson: str, seed: int, marks: dict[str, QuestionMark], seeds: dict[str, int] | None = None
) -> list[AskedQuestion]:
    """`seeds` has the questions that were answered on another notebook's numbers."""
    return [
        describe(name, (seeds or {}).get(name, seed), marks.get(name, scoring.UNTRIED)) for name in bank.ids_of(lesson)
    ]


@exposed
def check(question: str, seed: int, mark: QuestionMark, answer: str, settings: dict[str, Any]) -> QuestionVerdict:
    """A goal is judged on the lab's `settings`. An answer that cannot be read is refused, and so costs no attempt."""
    words, problem = bank.make(question, seed, mark["round"])
    name, found = problem.judge(settings) if isinstance(problem, Goal) else (problem.judge(answer), {})
    right = name == "right"
    return {
        "mark": scoring.after_attempt(question, mark, right),
        "advice": None if right else words["why"][name].say({**problem.values, **found}),
        "slip": None if right else name,
    }


@exposed
def show(mark: QuestionMark) -> QuestionMark:
    return scoring.after_showing(mark)


@exposed
def renew(mark: QuestionMark) -> QuestionMark:
    return scoring.next_round(mark)
