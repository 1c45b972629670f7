"""One row for each student, however often and in whatever form they handed in."""

import re
from collections import Counter
from typing import Literal, TypedDict

from gatelab.course.classroom import roll, rubric
from gatelab.course.classroom.intake import Submission
from gatelab.course.classroom.roll import Pupil
from gatelab.course.notebook.standing import LessonStanding, lesson_standing, overall
from gatelab.course.notebook.work import StudentWork

Flag = Literal[
    "missing",
    "duplicate",
    "unnamed",
    "namesake",
    "same_number",
    "shared_seed",
    "off_roll",
    "unlike_roll",
    "damaged_report",
]


class HandedIn(TypedDict):
    source: str
    saved: float
    score: int


class StudentRow(TypedDict):
    key: str  # what the teacher's grades are kept under
    name: str
    number: str
    work: StudentWork | None  # the latest marks, with the latest writing
    report_from: int | None  # the place of that file among the submissions
    handed_in: list[HandedIn]  # the latest first
    lessons: list[LessonStanding]
    score: int | None
    flags: list[Flag]
    shares_seed_with: list[str]
    grades: dict[str, str]
    rubric_points: int | None  # once every criterion has a level


def _pupil(work: StudentWork) -> Pupil:
    return Pupil(work["number"], work["name"])


def _same_student(a: Submission, b: Submission) -> bool:
    """A name alone is not enough, since a class may have two of one name."""
    first, second = _pupil(a["work"]).plain(), _pupil(b["work"]).plain()
    if not first.name or first.name != second.name:
        return False
    if first.number and second.number:
        return first.number == second.number
    return a["work"]["seed"] == b["work"]["seed"] != 0


def _grouped(submissions: list[Submission]) -> list[list[int]]:
    groups: list[list[int]] = []
    for place in sorted(range(len(submissions)), key=lambda place: (-submissions[place]["work"]["saved"], -place)):
        own = (group for group in groups if all(_same_student(submissions[one], submissions[place]) for one in group))
        if group := next(own, None):
            group.append(place)
        else:
            groups.append([place])
    return groups


def _missing(pupil: Pupil) -> StudentRow:
    return {
        "key": "|".join(pupil.plain()),
        "name": pupil.name,
        "number": pupil.number,
        "work": None,
        "report_from": None,
        "handed_in": [],
        "lessons": [],
        "score": None,
        "flags": ["missing"],
        "shares_seed_with": [],
        "grades": {criterion["name"]: rubric.NOT_HANDED_IN for criterion in rubric.load()["criteria"]},
        "rubric_points": None,
    }


def _named_by(source: str) -> Pupil:
    """Work with no name, such as release 1's, goes by the cells beside its code or else by its file's name."""
    beside = [] if re.search("[.:]", source) else roll.read_roll(source)
    return beside[0] if beside else Pupil("", source)


def _row(group: list[int], submissions: list[Submission], lessons: list[str]) -> StudentRow:
    def standings(one: Submission) -> list[LessonStanding]:
        return [lesson_standing(one["work"]["marks"], lesson) for lesson in lessons]

    own = [submissions[place] for place in group]
    latest = own[0]
    number = next((one["work"]["number"] for one in own if one["work"]["number"]), "")
    pupil = Pupil(number, latest["work"]["name"])
    if not pupil.name:
        pupil = _named_by(latest["source"])
    files = [place for place in group if submissions[place]["whole"]]
    report_from = next((place for place in files if submissions[place]["work"]["writing"]), files[0] if files else None)
    work = latest["work"]
    if report_from is not None:
        written = submissions[report_from]["work"]
        code = {sheet["name"]: sheet for sheet in written["code"]}
        code |= {one["name"]: one for one in work["code"] if not code.get(one["name"], {"solved": False})["solved"]}
        work = {
            **work,
            "code": list(code.values()),
            "writing": written["writing"],
            "runs": written["runs"],
            "files": written["files"],
        }
    flags: dict[Flag, bool] = {
        "duplicate": len(own) > 1,
        "unnamed": not latest["work"]["name"],
        "damaged_report": any(one["work"]["damaged_report"] for one in own),
    }
    return {
        **_missing(pupil),
        "key": "|".join([*pupil.plain(), *([] if number else [str(latest["work"]["seed"] or latest["source"])])]),
        "work": work,
        "report_from": report_from,
        "handed_in": [
            {"source": one["source"], "saved": one["work"]["saved"], "score": overall(standings(one))} for one in own
        ],
        "lessons": standings(latest),
        "score": overall(standings(latest)),
        "flags": [flag for flag, holds in flags.items() if holds],
        "grades": {},
    }


def _flag_overlaps(rows: list[StudentRow]) -> None:
    pupils = [Pupil(row["number"], row["name"]).plain() for row in rows]
    seeds = [set(row["work"]["seeds"]) if row["work"] else set() for row in rows]
    whole, numbers = Counter(pupils), Counter(pupil.number for pupil in pupils)
    for row, pupil, own in zip(rows, pupils, seeds, strict=True):
        if whole[pupil] > 1:
            row["flags"].append("namesake")
        elif pupil.number and numbers[pupil.number] > 1:
            row["flags"].append("same_number")
        row["shares_seed_with"] = [
            one["name"] for one, its in zip(rows, seeds, strict=True) if one is not row and own & its
        ]
        if row["shares_seed_with"]:
            row["flags"].append("shared_seed")


def _by_roll(rows: list[StudentRow], pupils: list[Pupil]) -> list[StudentRow]:
    given = [Pupil(row["number"], row["name"]) for row in rows]
    pairs = roll.match(pupils, given)
    for place, found in pairs.items():
        if any(a and b and a != b for a, b in zip(pupils[place].plain(), given[found].plain(), strict=True)):
            rows[found]["flags"].append("unlike_roll")
        rows[found]["number"] = rows[found]["number"] or pupils[place].number
    others = [row for place, row in enumerate(rows) if place not in pairs.values()]
    for row in others:
        row["flags"].append("off_roll")
    return [rows[pairs[place]] if place in pairs else _missing(pupil) for place, pupil in enumerate(pupils)] + others


def rows_of(
    submissions: list[Submission], roll_text: str, lessons: list[str], grades: dict[str, dict[str, str]]
) -> list[StudentRow]:
    """In the roll's order if there is one, and else by number and name."""
    rows = [_row(group, submissions, lessons) for group in _grouped(submissions)]
    rows.sort(key=lambda row: (not row["number"], row["number"].zfill(20), row["name"]))
    _flag_overlaps(rows)
    if pupils := roll.read_roll(roll_text):
        rows = _by_roll(rows, pupils)
    for row in rows:
        row["grades"] = {**row["grades"], **grades.get(row["key"], {})}
        points = rubric.points(row["grades"])
        row["rubric_points"] = None if None in points else sum(filter(None, points))
    return rows
