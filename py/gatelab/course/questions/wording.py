"""The words of questions and worksheets, from the TOML file beside the module that makes their numbers.

They are not in `gatelab/messages/`, which the page loads before its first lab.
"""

import string
from collections.abc import Mapping
from typing import Any, TypedDict

Values = Mapping[str, Any]


class Bilingual(TypedDict):
    ko: str
    en: str


class TableRow(TypedDict):
    label: Bilingual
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


class _Filler(string.Formatter):
    """`{x}` is a value, `{x:2}` rounds it to two places, and `{x:()}` or `{x:2()}` brackets it if it is negative."""

    def format_field(self, value: Any, format_spec: str) -> str:
        text = shown(value, int(format_spec.removesuffix("()") or 4))
        return f"({text})" if format_spec.endswith("()") and text.startswith("−") else text


def fill(words: str | Mapping[str, str], values: Values) -> Bilingual:
    """Words that are the same in both languages, such as a formula, may be one string."""
    ko, en = (words, words) if isinstance(words, str) else (words["ko"], words["en"])
    return {"ko": _Filler().vformat(ko, (), values), "en": _Filler().vformat(en, (), values)}


def givens(entry: Values, values: Values) -> list[Bilingual]:
    return [fill(words, values) for words in entry.get("given", [])]


def table(entry: Values, values: Values) -> list[TableRow]:
    """Each of the entry's rows has a label, and names the list of `values` that fills it."""
    return [
        {"label": fill(row, values), "cells": [shown(cell) for cell in values[row["values"]]]}
        for row in entry.get("table", [])
    ]
