"""Drives the gradebook as the class page does."""

import base64
import io
import zipfile
from pathlib import Path

from hypothesis import settings

from gatelab.course.classroom import lab
from gatelab.course.notebook.assignment import of_lessons
from gatelab.course.quiz import bank
from unit import school
from unit.notebooks import as_file

STORED = Path(__file__).parent / "stored"
CELL, GATE = {"lstm.cell": "0r1:100"}, {"lstm.gate": "0r1:100"}
ONE = round(100 / len(bank.ids_of("lstm")))
QUICK = settings(max_examples=25, derandomize=True, deadline=None, database=None)


def read(one, source="file.json"):
    return lab.read(one if isinstance(one, bytes) else as_file(one), source)


def room_from(book, **changes):
    submissions = list({one["submission"]["id"]: one["submission"] for one in book["received"]}.values())
    kept = {name: book[name] for name in ("assignment", "rolls", "placed", "counted")}
    return {**kept, "submissions": submissions, "deadline": None, **changes}


def room_of(*given, roll="", lessons=("lstm",), **changes):
    book = lab.paste(roll, "명렬", is_roll=True)["book"]
    book["received"] = [one for content in given for one in read(content)["book"]["received"]]
    return room_from({**book, "assignment": of_lessons(list(lessons))}, **changes)


def rows_of(*given, **options):
    return lab.results(room_of(*given, **options))["students"]


def id_of(one):
    return read(one)["book"]["received"][0]["submission"]["id"]


def flags(row):
    return [flag["code"].removeprefix("classroom.") for flag in row["flags"]]


def sheets_of(room, grades=None):
    content = base64.b64decode(lab.export(room, school.RUBRIC, grades or {}, "ko", {"lstm": "5강"}))
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        assert not any(b"<f>" in archive.read(name) for name in archive.namelist())
    return school.sheets_in(content)


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, one in files.items():
            archive.writestr(name, one)
    return content.getvalue()
