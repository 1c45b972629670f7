"""Reads a saved class, one entry at a time."""

from collections import Counter
from contextlib import suppress
from typing import Any, cast, get_type_hints

from gatelab.course.classroom.intake import Grade, Intake, Marking, Received, Rejected, listing_refusal, submission_of
from gatelab.course.classroom.roll import Roll, place_of, plain, read_rolls
from gatelab.course.notebook import assignment, file
from gatelab.course.notebook.work import StudentWork, work_in
from gatelab.course.progress.marks import is_begun
from gatelab.course.progress.record import SEEDS
from gatelab.course.report.lab import check
from gatelab.errors import Refusal
from gatelab.stored import conforms, part, require

VERSION = 2
OPTIONAL = ("aside", "rejected")
LATER_LESSON = "classify"  # version 1 counted it only when nothing else was begun


def _work(saved: dict[str, Any]) -> StudentWork:
    """A field that is out of shape or range is left blank, and the hand-in says that it is damaged."""
    blank = work_in(file.notebook_of({}), [])
    fields, shapes = dict(saved), get_type_hints(StudentWork)
    if fields.get("lessons"):
        fields["assignment"] = assignment.of_lessons(fields["lessons"])
    if fields.get("damaged_report"):
        fields["damaged"] = ["report"]
    fields["seeds"] = [seed for seed in fields["seeds"] if type(seed) is int and seed in SEEDS]
    bad = {name for name in shapes if name in fields and not conforms(fields[name], shapes[name])}
    if "marks" not in bad and not all(0 <= mark["points"] <= 100 for mark in fields["marks"].values()):
        bad.add("marks")
    if "saved" not in bad and not 0 <= fields["saved"] < file.LATEST_TIME:
        bad.add("saved")
    if fields.get("assignment"):
        try:
            assignment.checked(fields["assignment"])
        except Refusal:
            bad.add("assignment")
    work = cast(StudentWork, {**blank, **{name: fields[name] for name in shapes.keys() & fields.keys() - bad}})
    if bad:
        work["damaged"] = [*work["damaged"], "marks" if "marks" in bad else "other"]
    return work


def _received(entry: dict[str, Any]) -> Received:
    with part("received"):
        saved, reports = entry["submission"], []
        require(type(saved["source"]) is str and type(saved.get("id", "")) is str)
        submission = submission_of(_work(saved["work"]), saved["source"], saved["whole"] is True)
        for report in entry["reports"]:
            try:
                reports.append(check(report))
            except Refusal:
                submission["work"]["damaged"].append("report")
    return {"submission": {**submission, "id": saved.get("id") or submission["id"]}, "reports": reports}


def _from_version_1(intake: Intake, document: dict[str, Any], source: str) -> None:
    """It kept its roll as typed, its grades under `number|name` or `|name|seed`, and no choice of lessons."""
    book, ids = intake["book"], {}
    submissions = [one["submission"] for one in book["received"]]
    for one in sorted(submissions, key=lambda one: (bool(one["work"]["writing"]), one["work"]["saved"])):
        work = one["work"]
        name, number = plain(work["name"]), place_of(work["number"]).number
        ids[f"{number}|{name}" if number else f"|{name}|{work['seed'] or one['source']}"] = one["id"]
        ids.setdefault(str(work["seed"] or one["source"]), one["id"])
    with suppress(Refusal), part("roll"):
        book["rolls"] = read_rolls(document["roll"].encode(), source)
    for key, levels in _entries(intake, document, "grades", dict[str, str], source).items():
        number, _, rest = key.partition("|")
        key = f"{place_of(number).number}|{rest}"
        found = ids.get(key) or ids.get(key.rpartition("|")[2]) or _by_seat(ids, key)
        book["grades"][found or key] = {"levels": levels, "comment": "", "note": "", "report": found or ""}
    named = [one["work"]["assignment"] for one in submissions]
    [(lessons, _)] = Counter(tuple(one["lessons"]) if one else () for one in named).most_common(1) or [((), 0)]
    marks = (pair for one in submissions for pair in one["work"]["marks"].items())
    begun = {name.partition(".")[0] for name, mark in marks if is_begun(mark)}
    book["assignment"] = assignment.of_lessons(list(lessons) or sorted(begun - {LATER_LESSON} or begun))


def _by_seat(ids: dict[str, str], key: str) -> str | None:
    """Version 1 shortened a number such as `3-7` to its last part."""
    return next((found for other, found in ids.items() if other.endswith(f"-{key}")), None)


def _entries(intake: Intake, document: dict[str, Any], name: str, shape: Any, source: str) -> dict[str, Any]:
    """The sound entries of a list or a record. Each of the others is listed as rejected."""
    sound = {}
    with listing_refusal(intake, source), part(name):
        given = document.get(name, []) if name in OPTIONAL else document[name]
        for key, entry in enumerate(given) if isinstance(given, list) else given.items():
            with listing_refusal(intake, source), part(f"{name} {key}"):
                require(conforms(entry, shape))
                sound[str(key)] = entry
    return sound


def read(intake: Intake, document: dict[str, Any], source: str) -> None:
    file.check_version(document, VERSION)
    book = intake["book"]
    for place, entry in _entries(intake, document, "received", dict[str, Any], source).items():
        with listing_refusal(intake, f"{source}:{int(place) + 1 if place.isdecimal() else place}"):
            book["received"].append(_received(entry))
    if document["version"] == 1:
        _from_version_1(intake, document, source)
        return
    with listing_refusal(intake, source):
        book["assignment"] = assignment.checked(document.get("assignment"))
    book["rolls"] = list(_entries(intake, document, "rolls", Roll, source).values())
    book["grades"] = _entries(intake, document, "grades", Grade, source)
    book["placed"] = _entries(intake, document, "placed", str, source)
    book["counted"] = _entries(intake, document, "counted", bool, source)
    for one in _entries(intake, document, "aside", Marking, source).values():
        with listing_refusal(intake, source):
            assignment.checked(one["assignment"])
            book["aside"].append(one)
    intake["rejected"] += _entries(intake, document, "rejected", Rejected, source).values()
