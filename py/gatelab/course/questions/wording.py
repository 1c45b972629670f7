"""The words of questions and worksheets, from the TOML files in the lessons' folders.

Like any message, a sentence reaches the page as a code and its values. The code is its path: `lstm.questions.cell.ask`.
"""

import string
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypedDict

from gatelab.messages import Finding, Language, catalogue, fill

Values = Mapping[str, Any]
LESSONS = Path(__file__).parents[1] / "lessons"


class TableRow(TypedDict):
    label: Finding
    cells: list[str]


def rounded(value: float, places: int = 2) -> float:
    """Halves go away from 0, as students round them. The nudge also evens out the platforms' last bits."""
    return round(float(value) * (1 + 1e-11), places) + 0.0


def shown(value: Any, places: int = 4) -> str:
    """A number as a teacher writes it, with a real minus sign and no trailing zeros; or a list of them."""
    if isinstance(value, str):
        return value
    if isinstance(value, list | tuple):
        return ", ".join(shown(item, places) for item in value)
    return f"{rounded(value, places):.12g}".replace("-", "−")


def _slot(slot: str, values: Values) -> str:
    """`{x}` is a value, `{x:2}` rounds it to two places, and `{x:()}` or `{x:2()}` brackets it if it is negative."""
    name, _, form = slot.partition(":")
    text = shown(string.Formatter().get_field(name, (), values)[0], int(form.removesuffix("()") or 4))
    return f"({text})" if form.endswith("()") and text.startswith("−") else text


@dataclass(frozen=True)
class Words:
    """A place in a TOML file: a sentence, or a table or list of them."""

    code: str
    entry: Any

    @staticmethod
    def at(code: str) -> "Words":
        route, file, *path = code.split(".")
        words = Words(f"{route}.{file}", catalogue(LESSONS / route / f"{file}.toml"))
        for key in path:
            words = words[int(key) if isinstance(words.entry, list) else key]
        return words

    def __getitem__(self, key: str | int) -> "Words":
        return Words(f"{self.code}.{key}", self.entry[key])

    def __contains__(self, key: str) -> bool:
        return key in self.entry

    def each(self, key: str) -> Iterator["Words"]:
        return (self[key][index] for index in range(len(self.entry.get(key, ()))))

    def sentence(self, language: Language) -> str:
        """Words that are the same in both languages, such as a formula, may be one string."""
        return self.entry if isinstance(self.entry, str) else str(self.entry[language])

    def say(self, values: Values) -> Finding:
        fields = string.Formatter().parse(self.sentence("ko") + self.sentence("en"))
        slots = [f"{name}:{form}" if form else name for _, name, form, _ in fields if name]
        return {"code": self.code, "values": {slot: _slot(slot, values) for slot in slots}}


def text(finding: Finding, language: Language) -> str:
    """The sentence itself, with its Markdown left in."""
    return fill(Words.at(finding["code"]).sentence(language), finding["values"])


def givens(words: Words, values: Values) -> list[Finding]:
    return [given.say(values) for given in words.each("given")]


def table(words: Words, values: Values) -> list[TableRow]:
    """Each of the entry's rows has a label, and names the list of `values` that fills it."""
    return [
        {"label": row.say(values), "cells": [shown(cell) for cell in values[row.entry["values"]]]}
        for row in words.each("table")
    ]
