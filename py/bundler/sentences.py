"""Gathers the sentences of the lessons' TOML files under their codes, for the page to word."""

import runpy
import tomllib
from collections.abc import Iterator
from typing import Any

from bundler.cache import files_in
from bundler.paths import LIBRARY

NOT_FOR_THE_PAGE = ("like", "code")


def _within(entry: Any, code: str) -> Iterator[tuple[str, str | dict[str, str]]]:
    if isinstance(entry, str):
        yield code, entry
    elif isinstance(entry, dict) and "ko" in entry:
        yield code, {"ko": entry["ko"], "en": entry["en"]}
    elif isinstance(entry, dict | list):
        for key, part in entry.items() if isinstance(entry, dict) else enumerate(entry):
            if key not in NOT_FOR_THE_PAGE or not isinstance(part, str):
                yield from _within(part, f"{code}.{key}")


def of_lessons() -> dict[str, str | dict[str, str]]:
    files = [file for file in files_in(LIBRARY / "course" / "lessons") if file.match("lessons/*/*.toml")]
    tables = {f"{file.parent.name}.{file.stem}": tomllib.loads(file.read_text(encoding="utf-8")) for file in files}
    return {code: words for name, table in tables.items() for code, words in _within(table, name)}


def question_ids() -> dict[str, list[str]]:
    """Each lesson's questions, in the course's order."""
    folder = LIBRARY / "course" / "lessons"
    routes = runpy.run_path(str(folder / "__init__.py"))["ROUTES"]
    entries = {route: (folder / route / "questions.toml").read_text(encoding="utf-8") for route in routes}
    return {route: [f"{route}.{name}" for name in tomllib.loads(text)] for route, text in entries.items()}
