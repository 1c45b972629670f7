"""The notebook file: every entry that the page stored, under its name. The page checks each one as it loads it."""

import re
from typing import Any, Literal, NotRequired, TypedDict

from gatelab.course.notebook.project import notebook_of_project
from gatelab.course.progress.record import Progress, read
from gatelab.errors import Refusal
from gatelab.json_text import parse_json
from gatelab.stored import check_size, conforms, part, require

VERSION = 1
MEGABYTES = 150
MOST_ENTRIES = 5000
LATEST_TIME = 4e12  # milliseconds since 1970, late in this century


class NotebookEntry(TypedDict):
    version: int
    data: Any  # bytes are {"$bytes": base64}
    keep: NotRequired[Literal["work", "personal", "data"]]
    at: NotRequired[float]


Entries = dict[str, NotebookEntry]


class NotebookFile(TypedDict):
    format: str
    version: int
    saved: float  # milliseconds since 1970, or 0 if unknown
    stored: dict[str, NotebookEntry]
    shelved: dict[str, NotebookEntry]
    damaged: NotRequired[list[str]]  # the entries that could not be read whole


def notebook_of(stored: Entries, saved: float = 0) -> NotebookFile:
    return {"format": "gatelab-notebook", "version": VERSION, "saved": saved, "stored": stored, "shelved": {}}


def data_of(entries: Entries, name: str) -> Any:
    return entries[name]["data"] if name in entries else None


def fields_of(data: object) -> dict[str, Any]:
    return data if isinstance(data, dict) else {}


def progress_in(entries: Entries) -> Progress:
    return read(data_of(entries, "progress"), data_of(entries, "answers"))


def document_in(content: bytes) -> dict[str, Any] | None:
    """One of Gate Lab's JSON files, or None if the content does not claim to be one."""
    check_size(len(content), MEGABYTES)
    if not re.match(rb"(\xef\xbb\xbf)?\s*\{", content) or not re.search(rb'"format":\s*"gatelab-', content):
        return None
    try:
        document: dict[str, Any] = parse_json(content)
    except ValueError:
        raise Refusal("stored.unreadable") from None
    return document


def check_version(document: dict[str, Any], latest: int) -> None:
    with part("version"):
        require(type(document["version"]) is int and document["version"] >= 1)
    if document["version"] > latest:
        raise Refusal("stored.newer", version=str(document["version"]))


def _whole(entries: dict[str, Any], large: bool) -> Entries:
    """Only a large entry has a slash in its name."""
    return {name: one for name, one in entries.items() if conforms(one, NotebookEntry) and ("/" in name) == large}


def checked(document: dict[str, Any]) -> NotebookFile:
    """A damaged entry is named in `damaged`, and never costs the others."""
    if document.get("format") == "gatelab-project":
        document = notebook_of_project(document)
    if document.get("format") != "gatelab-notebook":
        raise Refusal("handin.foreign")
    check_version(document, VERSION)
    with part("stored"):
        given = {**document["stored"], **document["shelved"]}
        require(len(given) <= MOST_ENTRIES)
    saved, lessons = document.get("saved", 0), document.get("lessons")
    stored, shelved = _whole(document["stored"], large=False), _whole(document["shelved"], large=True)
    notebook = notebook_of(stored, saved if conforms(saved, float) and 0 <= saved < LATEST_TIME else 0)
    notebook["shelved"] = shelved
    damaged = [name for name in given if name not in stored and name not in shelved]
    if progress_in(stored).damaged:
        damaged.append("progress")
    if lessons and conforms(lessons, list[str]):  # where older files named their assignment
        stored.setdefault("assignment", {"version": 1, "data": {"lessons": lessons}, "keep": "work"})
    return {**notebook, "damaged": damaged} if damaged else notebook
