"""Codes to paste: the hand-in code, `GLH1.` and deflated JSON in base64url, and the bare progress record."""

import base64
import json
import re
import zlib
from typing import Final

from gatelab.course.notebook.file import Entries, NotebookFile, checked, data_of, notebook_of, progress_in
from gatelab.course.notebook.work import assignment_in, sheets_in
from gatelab.course.progress import record
from gatelab.errors import Refusal
from gatelab.json_text import parse_json

CODE = re.compile(r"GL(?:H\d+\.[\w-]*|\d+;[\w;/.=:-]*)", re.ASCII)
NAMING: Final = ("id", "title", "due", "lessons")  # as much of an assignment as a code carries
MOST_BYTES = 200_000  # unpacked; a finished course takes a twentieth of it


def hand_in_code(notebook: NotebookFile) -> str:
    """The cover, marks, mistakes, predictions and passes, and nothing that the student wrote."""
    kept = {name: data_of(notebook["stored"], name) for name in ("student", "predictions")}
    progress = progress_in(notebook["stored"])
    progress.answers = {
        name: {**answer, "last": "", "missed": ""}
        for name, answer in progress.answers.items()
        if answer["slips"] or answer["seed"] != progress.seed
    }
    if progress.marks:
        kept.update(progress.stored())
    lessons: list[str] = []
    if assignment := assignment_in(notebook):
        lessons, kept["assignment"] = assignment["lessons"], {name: assignment[name] for name in NAMING}
    passed = [sheet["name"] for sheet in sheets_in(notebook) if sheet["solved"]]
    plain = [notebook["saved"], lessons, passed, {name: data for name, data in kept.items() if data}]
    packed = zlib.compress(json.dumps(plain, separators=(",", ":")).encode(), 9)
    return "GLH1." + base64.urlsafe_b64encode(packed).decode().rstrip("=")


def _unpacked(text: str) -> NotebookFile:
    unpacker = zlib.decompressobj()
    plain = unpacker.decompress(base64.urlsafe_b64decode(text + "=="), MOST_BYTES)
    if not unpacker.eof:
        raise ValueError
    saved, lessons, passed, kept = parse_json(plain)
    stored: Entries = {
        name: {"version": 1, "data": data, "keep": "personal" if name == "student" else "work"}
        for name, data in kept.items()
    }
    for name in passed:
        stored[f"code.{name}"] = {"version": 1, "data": {"code": None, "setAside": None, "solved": True}}
    return checked({**notebook_of(stored, saved), "lessons": lessons})


def read_code(text: str) -> NotebookFile:
    """Spaces and line breaks, which messengers add, are ignored."""
    found = CODE.search("".join(text.split()))
    if not found:
        raise Refusal("handin.foreign")
    code = found[0]
    if code.startswith("GL1;"):
        record.read_code(code)
        return notebook_of({"progress": {"version": 1, "data": code, "keep": "work"}})
    if not code.startswith("GLH1."):
        raise Refusal("handin.newer_code")
    try:
        return _unpacked(code.removeprefix("GLH1."))
    except (ValueError, TypeError, AttributeError, zlib.error):
        raise Refusal("handin.damaged_code") from None
