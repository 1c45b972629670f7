"""The notebook file: every entry that the page stored, under its name. The page checks each one as it loads it."""

import re
from typing import Any, Literal, NotRequired, TypedDict, cast

from gatelab.course.notebook.project import notebook_of_project
from gatelab.course.progress.record import read
from gatelab.errors import Refusal
from gatelab.json_text import parse_json
from gatelab.stored import check_size, conforms, part, require

VERSION = 1
MEGABYTES = 150  # room for two of the largest data files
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


def notebook_of(stored: dict[str, NotebookEntry], saved: float = 0) -> NotebookFile:
    return {
        "format": "gatelab-notebook",
        "version": VERSION,
        "saved": saved,
        "stored": stored,
        "shelved": {},
    }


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


def _whole(entries: dict[str, Any]) -> Entries:
    return {name: entry for name, entry in entries.items() if conforms(entry, NotebookEntry)}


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
    saved, lessons = document.get("saved"), document.get("lessons")
    notebook = notebook_of(
        _whole(document["stored"]),
        cast(float, saved) if conforms(saved, float) and 0 <= cast(float, saved) < LATEST_TIME else 0,
    )
    stored = notebook["stored"]
    notebook["shelved"] = {name: entry for name, entry in _whole(document["shelved"]).items() if "/" in name}
    damaged = [name for name in given if name not in stored and name not in notebook["shelved"]]
    if "progress" in stored and read(stored["progress"]["data"]).damaged:
        damaged.append("progress")
    if lessons and conforms(lessons, list[str]):  # where older files named their assignment
        stored.setdefault("assignment", {"version": 1, "data": {"lessons": lessons}, "keep": "work"})
    return {**notebook, "damaged": damaged} if damaged else notebook
