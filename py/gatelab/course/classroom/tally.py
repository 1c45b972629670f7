"""What the class as a whole did: its means, its slips and its predictions."""

from collections import Counter, defaultdict
from statistics import fmean, mode
from typing import TypedDict

from gatelab.course.classroom.students import StudentRow
from gatelab.course.notebook.slips import Slip, slip_of
from gatelab.course.notebook.work import StudentWork
from gatelab.course.questions.scoring import is_begun
from gatelab.course.questions.wording import Said
from gatelab.course.quiz import bank


class QuestionTally(TypedDict):
    id: str
    ask: Said  # with an example's numbers
    tried: int
    mean: float | None  # of those who tried


class LessonTally(TypedDict):
    route: str
    mean: float | None  # of all who handed in
    questions: list[QuestionTally]


class SlipTally(TypedDict):
    slip: Slip
    questions: list[str]
    students: list[str]
    tried: int  # how many answered any of those questions


class PredictionTally(TypedDict):
    id: str
    guesses: list[tuple[str, int]]  # the commonest first
    actual: str


def _mean(values: list[float]) -> float | None:
    return fmean(values) if values else None


def _tried(work: StudentWork, question: str) -> bool:
    return question in work["marks"] and is_begun(work["marks"][question])


def _question(question: str, works: list[StudentWork]) -> QuestionTally:
    words, problem = bank.make(question, 1)
    points: list[float] = [work["marks"][question]["points"] for work in works if _tried(work, question)]
    return {"id": question, "ask": words["ask"].say(problem.values), "tried": len(points), "mean": _mean(points)}


def lessons_of(rows: list[StudentRow], lessons: list[str]) -> list[LessonTally]:
    works = [row["work"] for row in rows if row["work"]]
    return [
        {
            "route": lesson,
            "mean": _mean([row["lessons"][place]["score"] for row in rows if row["work"]]),
            "questions": [_question(question, works) for question in bank.ids_of(lesson)],
        }
        for place, lesson in enumerate(lessons)
    ]


def slips_of(rows: list[StudentRow], lessons: list[str]) -> list[SlipTally]:
    """A student counts once for a misconception, however often they showed it. The commonest comes first."""
    works = [(row["name"], row["work"]) for row in rows if row["work"]]
    slips: dict[str, Slip] = {}
    questions: defaultdict[str, set[str]] = defaultdict(set)
    students: defaultdict[str, set[int]] = defaultdict(set)
    for place, (_, work) in enumerate(works):
        for question, names in work["slips"].items():
            for slip in filter(None, (slip_of(question, name) for name in names)):
                if question.partition(".")[0] in lessons:
                    slips[slip["kind"]] = slip
                    questions[slip["kind"]].add(question)
                    students[slip["kind"]].add(place)
    return [
        {
            "slip": slips[kind],
            "questions": sorted(questions[kind]),
            "students": [works[place][0] for place in sorted(students[kind])],
            "tried": sum(any(_tried(work, question) for question in questions[kind]) for _, work in works),
        }
        for kind in sorted(slips, key=lambda kind: (-len(students[kind]), kind))
    ]


def predictions_of(rows: list[StudentRow], lessons: list[str]) -> list[PredictionTally]:
    made = [pair for row in rows if row["work"] for pair in row["work"]["predictions"].items()]
    names = [name for lesson in lessons for name in sorted({n for n, _ in made if n.partition(".")[0] == lesson})]
    return [
        {
            "id": name,
            "guesses": Counter(one["guess"] for other, one in made if other == name).most_common(),
            "actual": mode([one["actual"] for other, one in made if other == name and one["actual"]] or [""]),
        }
        for name in names
    ]
