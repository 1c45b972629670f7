"""Merging one notebook into another, and undoing that. No text is dropped: where two differ, both are kept."""

import unicodedata
from collections.abc import Callable
from fnmatch import fnmatchcase
from itertools import count
from typing import Any, TypedDict

from gatelab.course.notebook.file import Entries, NotebookEntry, NotebookFile, data_of, fields_of, progress_in
from gatelab.course.progress import merge as best_marks
from gatelab.course.progress.record import Progress
from gatelab.errors import Refusal

MARKS = ("progress", "answers")
GRADED = (*MARKS, "totals", "assignment")
REMADE = ("report", "*-focus", "*-view", "*-use")  # kinds that the page makes from other entries
SHORT = 80  # characters; two texts this short may stand in a one-line box


class Merged(TypedDict):
    """The entries to write."""

    stored: Entries
    shelved: Entries
    kept_both: int


def _mark_entries(progress: Progress) -> Entries:
    return {name: {"version": 1, "data": data, "keep": "work"} for name, data in progress.stored().items()}


def _plain(name: object) -> str:
    return "".join(unicodedata.normalize("NFKC", name).split()).lower() if isinstance(name, str) else ""


def _check_same_student(mine: Entries, theirs: Entries) -> None:
    """A name or a number that either leaves blank tells nothing."""
    me, other = (fields_of(data_of(entries, "student")) for entries in (mine, theirs))
    for field in ("name", "number"):
        if "" != _plain(me.get(field)) != _plain(other.get(field)) != "":
            raise Refusal("handin.someone_else", name=f"{other.get('number', '')} {other.get('name', '')}".strip())


class _Joiner:
    """Each rule takes the newer and the older data of one entry."""

    def __init__(self) -> None:
        self.kept_both = 0

    def texts(self, newer: Any, older: Any) -> Any:
        if isinstance(newer, dict) and isinstance(older, dict):
            return {key: self.texts(newer.get(key), older.get(key)) for key in {**older, **newer}}
        if not isinstance(older, str):
            return older if newer is None else newer
        if not isinstance(newer, str) or newer.strip() in older:
            return older
        if older.strip() in newer:
            return newer
        self.kept_both += 1
        one_line = max(len(newer), len(older)) <= SHORT and "\n" not in newer + older
        return newer + (" / " if one_line else "\n\n") + older

    def code(self, newer: Any, older: Any) -> Any:
        sheets = [fields_of(newer), fields_of(older)]
        code, passed = (next((one[key] for one in sheets if one.get(key)), None) for key in ("code", "passed"))
        # Version 1 set aside one text, where version 2 has a list.
        lists = [aside if isinstance(aside := one.get("setAside"), list) else [aside] for one in sheets]
        others = [sheets[1].get("code"), *lists[0], *lists[1], sheets[1].get("passed")]
        aside = [text for text in others if isinstance(text, str) and text != code]
        if aside and aside[-1] == passed == sheets[1].get("passed"):
            aside.pop()
        self.kept_both += any(text not in lists[0] for text in aside[:1])
        solved = any(one.get("solved") is True for one in sheets)
        return {"code": code, "setAside": list(dict.fromkeys(aside)), "solved": solved, "passed": passed}

    def rule(self, name: str) -> Callable[[Any, Any], Any]:
        rules: dict[str, Callable[[Any, Any], Any]] = {
            "code.*": self.code,
            "*-notes": self.texts,
            "*-text": self.texts,
            "student": lambda newer, older: _by_key(newer, older, lambda new, old: new or old),
            # A prediction counts because it came first.
            "predictions": lambda newer, older: _by_key(older, newer, _first_guess),
            "*-predicted": lambda newer, older: _by_key(older, newer),
            "race-*": lambda newer, older: _by_key(newer, older, _by_key),
            "assignment": lambda newer, _: newer,
        }
        return next((rule for pattern, rule in rules.items() if fnmatchcase(name, pattern)), _by_key)

    def entry(self, name: str, mine: NotebookEntry, theirs: NotebookEntry) -> NotebookEntry:
        newer, older = _newer_first(mine, theirs)
        rule, version = self.rule(name), max(newer["version"], older["version"])
        if rule == self.code and version <= 2:
            version = 2
        elif newer["version"] != older["version"] and rule != self.texts:
            return newer if newer["version"] == version else older
        if type(mine["data"]) is not type(theirs["data"]):
            return theirs  # mine is damaged, since the page lets in only what it can read
        return {**newer, "version": version, "data": rule(newer["data"], older["data"])}


def _by_key(first: Any, second: Any, join: Callable[[Any, Any], Any] = lambda one, _: one) -> Any:
    if not isinstance(first, dict) or not isinstance(second, dict):
        return second if first is None else first
    return {**second, **first, **{key: join(first[key], second[key]) for key in first.keys() & second.keys()}}


def _first_guess(older: Any, newer: Any) -> Any:
    """The same guess may have had its experiment run only later."""
    first, second = fields_of(older), fields_of(newer)
    return newer if first.get("actual") is None and first.get("guess") == second.get("guess") else older


def _newer_first(mine: NotebookEntry, theirs: NotebookEntry) -> tuple[NotebookEntry, NotebookEntry]:
    return (theirs, mine) if theirs.get("at", 0) > mine.get("at", 0) else (mine, theirs)


def _shelved(mine: Entries, theirs: Entries, joiner: _Joiner) -> Entries:
    merged = dict(mine)
    for name, entry in theirs.items():
        newer, older = _newer_first(merged.get(name, entry), entry)
        merged[name] = newer
        remade = any(fnmatchcase(name.partition("/")[0], kind) for kind in REMADE)
        if isinstance(newer["data"], str):
            merged[name] = {**newer, "data": joiner.texts(newer["data"], older["data"])}
        elif not remade and older.get("keep") != "work" and all(older["data"] != e["data"] for e in merged.values()):
            merged[next(free for n in count(2) if (free := f"{name}~{n}") not in {**merged, **theirs})] = older
            joiner.kept_both += 1
    return merged


def merge(mine: NotebookFile, theirs: NotebookFile, graded: bool = False) -> Merged:
    """Where the marks are `graded`, as in an LMS, none come in."""
    own, other, joiner = mine["stored"], theirs["stored"], _Joiner()
    _check_same_student(own, other)
    stored = {
        name: joiner.entry(name, own[name], entry) if name in own else entry
        for name, entry in other.items()
        if name not in (GRADED if graded else (*MARKS, "totals"))
    }
    stored = {name: entry for name, entry in stored.items() if entry != own.get(name)}
    if not graded and "progress" in other:
        # Both or neither, so that Undo finds a whole record.
        stored |= _mark_entries(best_marks.merge(progress_in(own), progress_in(other)))
    shelved = _shelved(mine["shelved"], theirs["shelved"], joiner)
    return {
        "stored": stored,
        "shelved": {name: entry for name, entry in shelved.items() if entry != mine["shelved"].get(name)},
        "kept_both": joiner.kept_both,
    }


def _reverted(before: dict[str, Any], after: dict[str, Any], now: dict[str, Any]) -> dict[str, Any]:
    """`now`, with whatever still stands as the merge left it put back as it was."""
    untouched = {key for key in after if now.get(key) == after[key]}
    return {key: (before if key in untouched else now)[key] for key in now if key in before or key not in untouched}


def undo(before: Entries, merged: Entries, now: Entries) -> dict[str, NotebookEntry | None]:
    """The small entries to write, or to remove. What the student has changed since the merge stays.

    `merged` is what the merge wrote, and `before` what that replaced.
    """
    changes: dict[str, NotebookEntry | None] = {}
    for name in sorted(merged.keys() & now.keys() - set(MARKS)):
        data: list[Any] = [entries[name]["data"] if name in entries else {} for entries in (before, merged, now)]
        if data[1] == data[2]:
            changes[name] = before.get(name)
        elif all(isinstance(one, dict) for one in data) and not fnmatchcase(name, "code.*") and name != "student":
            changes[name] = {**now[name], "data": _reverted(*data)}
    if "progress" in merged:
        was, joined, progress = progress_in(before), progress_in(merged), progress_in(now)
        answered_since = {q for q, mark in progress.marks.items() if mark != joined.marks.get(q)}
        was.marks |= {q: progress.marks[q] for q in answered_since}
        was.answers |= {q: progress.answers[q] for q in answered_since if q in progress.answers}
        if "progress" not in before:
            was.seed = progress.seed
        changes |= _mark_entries(was)
    return changes
