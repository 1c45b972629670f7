"""Further inputs: which columns can be one, why the others cannot, and words as zeros and ones."""

from typing import Literal

import numpy as np

from gatelab.errors import Refusal
from gatelab.tables.cells import Column, Places, sample_of
from gatelab.tables.choices import plain
from gatelab.tables.columns import holds_stamps, is_code
from gatelab.tables.series import Values
from gatelab.tables.table import Table

Use = Literal["number", "category", "empty", "constant", "code", "times", "text"]
MAX_CATEGORIES = 8
YES = frozenset(["yes", "y", "true", "t", "o", "on", "예", "네", "유", "있음", "○"])


def column_uses(table: Table, rows: Places, numeric: list[int], taken: list[int]) -> dict[str, Use]:
    """What each column holds in these rows, apart from those that the time has taken."""
    numbers = set(numeric)
    return {
        name: _use(table, place, rows, place in numbers) for place, name in enumerate(table.names) if place not in taken
    }


def _use(table: Table, place: int, rows: Places, numeric: bool) -> Use:
    codes = table.cells.codes[rows, place]
    if (codes == codes[0]).all():
        return "constant" if codes[0] else "empty"
    if numeric:
        return "code" if table.layout == "rows" and is_code(table.names[place]) else "number"
    sample = table.column(place, sample_of(rows))
    if holds_stamps(sample):
        return "times"
    few = len(sample.texts) <= MAX_CATEGORIES and len(np.unique(codes)) <= min(MAX_CATEGORIES, max(2, len(rows) // 2))
    return "category" if few else "text"


def indicators(name: str, column: Column, only: str | None = None) -> dict[str, Values]:
    """A column such as `weather=rain`, 1 or 0, for each word but the commonest, which is where all are 0.

    Blanks are missing, unless there are so many that they must mean "none".
    """
    if len(column.texts) > MAX_CATEGORIES:
        raise Refusal("table.too_many_categories", column=name, limit=MAX_CATEGORIES)
    counts = dict(zip(column.texts, np.bincount(column.index).tolist(), strict=True))
    none_is_blank = counts.get("", 0) > len(column) / 10
    words = sorted(filter(None, column.texts))
    if only is None and not none_is_blank and words:
        words.remove(max(words, key=lambda word: (len(words) > 2 or plain(word) not in YES, counts[word])))
    if not words:
        raise Refusal("table.constant_input", column=name)
    known = column.filled | none_is_blank
    return {
        f"{name}={word}": np.where(known, column.where(word.__eq__), np.nan)
        for word in (words if only is None else [only])
    }
