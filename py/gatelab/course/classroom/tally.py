"""What one class as a whole did: its means, its misconceptions and its predictions."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from statistics import fmean, mode
from typing import TypedDict

from gatelab.course.classroom.students import Student
from gatelab.course.notebook.work import StudentWork
from gatelab.course.progress.marks import is_begun
from gatelab.course.progress.mistakes import Misconception, misconception_of


class MistakeTally(TypedDict):
    misconception: Misconception
    students: list[str]
    tried: int  # how many answered a question on which the class showed it


class PredictionTally(TypedDict):
    id: str
    guesses: list[tuple[str, int]]  # the commonest first
    actual: str


class ClassTally(TypedDict):
    group: str
    mean: float | None  # of those who have a score
    lessons: list[float | None]
    questions: list[float | None]  # of those who tried
    mistakes: list[MistakeTally]
    predictions: list[PredictionTally]


def mean(values: Iterable[float | None]) -> float | None:
    present = [value for value in values if value is not None]
    return fmean(present) if present else None


def misconceptions_in(work: StudentWork, lessons: list[str]) -> Iterator[tuple[str, Misconception]]:
    """Each question of these lessons, with each misconception shown on it."""
    for question, names in work["slips"].items():
        for name in dict.fromkeys(names) if question.partition(".")[0] in lessons else ():
            if found := misconception_of(question, name):
                yield question, found


def _mistakes(works: list[tuple[str, StudentWork]], lessons: list[str]) -> list[MistakeTally]:
    """A student counts once for a misconception, however often they showed it. The commonest comes first."""
    kinds, questions, students = {}, defaultdict(set), defaultdict(set)
    for place, (_, work) in enumerate(works):
        for question, found in misconceptions_in(work, lessons):
            kinds[found["kind"]] = found
            questions[found["kind"]].add(question)
            students[found["kind"]].add(place)
    begun = [{question for question, mark in work["marks"].items() if is_begun(mark)} for _, work in works]
    return [
        {
            "misconception": kinds[kind],
            "students": [works[place][0] for place in sorted(students[kind])],
            "tried": sum(place in students[kind] or bool(own & questions[kind]) for place, own in enumerate(begun)),
        }
        for kind in sorted(kinds, key=lambda kind: (-len(students[kind]), kind))
    ]


def _predictions(works: list[StudentWork], lessons: list[str]) -> list[PredictionTally]:
    made = defaultdict(list)
    for name, one in (pair for work in works for pair in work["predictions"].items()):
        made[name].append(one)
    return [
        {
            "id": name,
            "guesses": Counter(one["guess"] for one in made[name]).most_common(),
            "actual": mode([one["actual"] for one in made[name] if one["actual"]] or [""]),
        }
        for lesson in lessons
        for name in sorted(made)
        if name.partition(".")[0] == lesson
    ]


def by_class(students: list[Student]) -> dict[str, list[Student]]:
    classes = defaultdict(list)
    for one in students:
        classes[one.row["group"]].append(one)
    return classes


def tally_of(group: str, students: list[Student], lessons: list[str]) -> ClassTally:
    works = [(one.row["name"], one.work) for one in students if one.work]
    scored = [one.row for one in students if one.row["score"] is not None]
    return {
        "group": group,
        "mean": mean(row["score"] for row in scored),
        "lessons": [mean(row["lessons"][place] or 0 for row in scored) for place in range(len(lessons))],
        "questions": [mean(points) for points in zip(*(one.row["questions"] for one in students), strict=True)],
        "mistakes": _mistakes(works, lessons),
        "predictions": _predictions([work for _, work in works], lessons),
    }
