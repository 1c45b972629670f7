"""One row for each student, however often and in whatever form they handed in."""

from collections import Counter, defaultdict
from typing import NamedTuple, TypedDict

from gatelab.course.classroom import copying
from gatelab.course.classroom.intake import Submission
from gatelab.course.classroom.matching import Person, people_of, signed
from gatelab.course.classroom.roll import Roll, plain
from gatelab.course.notebook.assignment import Assignment, identity
from gatelab.course.notebook.work import StudentWork
from gatelab.course.progress.marks import QuestionMark, is_begun, is_finished
from gatelab.course.progress.score import score_of
from gatelab.messages import Finding, word

MOST_NAMED = 3


class Classroom(TypedDict):
    assignment: Assignment  # with the lessons that count
    deadline: float | None  # the end of the due date on the teacher's clock, in milliseconds since 1970
    submissions: list[Submission]
    rolls: list[Roll]
    placed: dict[str, str]
    counted: dict[str, bool]


class HandedIn(TypedDict):
    id: str
    score: int | None
    counts: bool
    foreign: bool  # made for another assignment
    late: bool
    written: bool  # it holds a report or other writing


class StudentRow(TypedDict):
    keys: list[str]  # all that a grade of this student may be kept under: their hand-ins, then their roll key
    group: str  # the class, as `2-3` or `3`; else the roll's name, or blank
    room: int | None
    seat: int | None
    number: str
    name: str
    enrolled: bool
    handed_in: list[HandedIn]  # the latest first
    report: str  # the hand-in to grade unless the teacher chooses another
    score: int | None
    lessons: list[float | None]  # None where the lesson was not begun
    questions: list[int | None]  # of those lessons in turn; None where it was not tried
    flags: list[Finding]


class Student(NamedTuple):
    row: StudentRow
    submissions: list[Submission]  # those that count
    work: StudentWork | None


def is_foreign(work: StudentWork, assignment: Assignment) -> bool:
    """Work that names no assignment, as from a fresh browser at the plain address, is taken to be for this one."""
    theirs = work["assignment"]
    if not theirs or identity(theirs) == identity(assignment):
        return False
    return bool(theirs["id"]) or set(theirs["lessons"]) != set(assignment["lessons"])


def _rank(mark: QuestionMark) -> tuple[int, bool, bool]:
    return mark["points"], is_finished(mark), is_begun(mark)


def joined(submissions: list[Submission], report: str) -> StudentWork:
    """The best mark on each question and the first guess at each prediction, with the writing of `report`."""
    works = [one["work"] for one in sorted(submissions, key=lambda one: (one["id"] == report, one["work"]["saved"]))]
    if len(works) == 1:
        return works[0]
    marks = sorted((pair for work in works for pair in work["marks"].items()), key=lambda pair: _rank(pair[1]))
    sheets = sorted((one for work in works for one in work["code"]), key=lambda one: (one["solved"], bool(one["code"])))
    slips = defaultdict[str, list[str]](list)
    for question, names in (pair for work in works for pair in work["slips"].items()):
        slips[question] += names
    newest_first = sorted(works, key=lambda work: -work["saved"])
    return {
        **works[-1],
        "marks": dict(marks),
        "slips": dict(slips),
        "seeds": sorted({seed for work in works for seed in work["seeds"]}),
        "predictions": {name: made for work in newest_first for name, made in work["predictions"].items()},
        "code": list({one["name"]: one for one in sheets}.values()),
        "answers": {name: text for work in works for name, text in work["answers"].items()},
    }


def _fullness(submission: Submission) -> list[bool]:
    """A stray note from a fresh browser must not stand in for a finished report."""
    work = submission["work"]
    results = any(one["outcome"] for one in work["facts"])
    return [results and bool(work["writing"]), bool(work["writing"]), bool(work["answers"] or work["runs"])]


def _flag(name: str, **values: str | float) -> Finding:
    return {"code": f"classroom.{name}", "values": values}


def _handed_in(submission: Submission, room: Classroom) -> HandedIn:
    work, foreign = submission["work"], is_foreign(submission["work"], room["assignment"])
    unmarked = not room["assignment"]["lessons"] or ("marks" in work["damaged"] and not work["marks"])
    return {
        "id": submission["id"],
        "score": None if unmarked else score_of(work["marks"], room["assignment"]["lessons"])["score"],
        "counts": room["counted"].get(submission["id"], not foreign),
        "foreign": foreign,
        "late": room["deadline"] is not None and work["saved"] > room["deadline"],
        "written": any(_fullness(submission)),
    }


def _student(person: Person, room: Classroom) -> Student:
    handed_in = [_handed_in(one, room) for one in person.submissions]
    counting = [(one, its) for one, its in zip(handed_in, person.submissions, strict=True) if one["counts"]]
    own = [submission for _, submission in counting]
    report = max(own, key=_fullness)["id"] if own else ""
    work = joined(own, report) if own else None
    scores = score_of(work["marks"] if work else {}, room["assignment"]["lessons"])
    lessons = scores["lessons"].values()
    unlike = [
        f"{place.number} {name}".strip()
        for name, place in map(signed, person.submissions)
        if plain(name) not in ("", plain(person.name)) or (place.number and not place.agrees(person.place))
    ]
    flags = [
        (not own and not any(one["foreign"] for one in handed_in), _flag("missing")),
        (any(one["foreign"] and not one["counts"] for one in handed_in), _flag("other_assignment")),
        (len(own) > 1, _flag("duplicate", count=len(own))),
        (any(one["late"] for one, _ in counting), _flag("late")),
        (any(not one["work"]["name"] for one in own), _flag("unnamed")),
        (any(one["work"]["damaged"] for one in own), _flag("damaged")),
        (bool(unlike), _flag("signed_as", signature=", ".join(dict.fromkeys(unlike)))),
        (bool(room["rolls"]) and not person.roll_key, _flag("off_roll")),
    ]
    row: StudentRow = {
        "keys": [*(one["id"] for one in handed_in), *filter(None, [person.roll_key])],
        "group": person.place.group or person.roll,
        "room": person.place.room or None,
        "seat": person.place.seat or None,
        "number": person.place.number,
        "name": person.name,
        "enrolled": bool(person.roll_key),
        "handed_in": handed_in,
        "report": report,
        "score": scores["score"] if any(one["score"] is not None for one, _ in counting) else None,
        "lessons": [one["score"] if one["begun"] else None for one in lessons],
        "questions": [mark["points"] if is_begun(mark) else None for one in lessons for mark in one["marks"].values()],
        "flags": [flag for holds, flag in flags if holds],
    }
    return Student(row, own, work)


def _flag_pairs(rows: list[StudentRow], name: str, partners: dict[int, set[int]]) -> None:
    for place, found in partners.items():
        if others := sorted(found - {place}):
            names = [f"{rows[other]['number']} {rows[other]['name']}".strip() for other in others[:MOST_NAMED]]
            rows[place]["flags"].append(_flag(name, names=", ".join(names) + ("…" if others[MOST_NAMED:] else "")))


def _flag_overlaps(students: list[Student]) -> None:
    """Across all classes."""
    rows = [one.row for one in students]
    numbers = Counter((row["group"], row["number"]) for row in rows)
    names = Counter(plain(row["name"]) for row in rows)
    for row in rows:
        if row["number"] and numbers[row["group"], row["number"]] > 1:
            row["flags"].append(_flag("same_number"))
        elif not row["enrolled"] and not row["number"] and names[plain(row["name"])] > 1:
            row["flags"].append(_flag("namesake"))

    holders, copies, echoes = defaultdict(set), defaultdict[int, set[int]](set), defaultdict[int, set[int]](set)
    for place, one in enumerate(students):
        for seed in one.work["seeds"] if one.work else []:
            holders[seed].add(place)
    for places in holders.values():
        for place in places:
            copies[place] |= places
    _flag_pairs(rows, "same_notebook", copies)

    taught = word("handin.own_text", {})  # a text to train on, which need not be the student's own
    texts = [
        (place, " ".join(parts))
        for place, student in enumerate(students)
        for work in (one["work"] for one in student.submissions)
        for parts in (
            work["answers"].values(),
            [one["text"] for one in work["writing"] if one["label"]["en"] != taught],
        )
    ]
    for first, second in copying.alike([text for _, text in texts]):
        echoes[texts[first][0]].add(texts[second][0])
        echoes[texts[second][0]].add(texts[first][0])
    _flag_pairs(rows, "same_text", echoes)


def students_of(room: Classroom) -> list[Student]:
    """By class and number. Those on no roll come last in their class, so that its rows line up with the roll."""
    people = people_of(room["submissions"], room["rolls"], room["placed"])
    people.sort(key=lambda one: (not one.place.room, one.place[:2], not one.roll_key, one.roll * (not one.place.room)))
    order = {group: rank for rank, group in enumerate(dict.fromkeys(one.place.group or one.roll for one in people))}
    students = [_student(person, room) for person in people]
    students.sort(key=lambda one: (order[one.row["group"]], not one.row["enrolled"], *_by_number(one.row)))
    _flag_overlaps(students)
    return students


def _by_number(row: StudentRow) -> tuple[bool, str, str]:
    """A roll with no numbers keeps its own order."""
    return not row["number"], row["number"].zfill(20), "" if row["enrolled"] else row["name"]
