"""Printable worksheets. A sheet carries its own answers, so its key is the same page with them filled in."""

from importlib import import_module
from typing import Literal, TypedDict

from gatelab.course import lessons
from gatelab.course.bridge import exposed
from gatelab.course.questions.by_hand import TABLE_LIMIT, table_sigmoid, table_tanh
from gatelab.course.questions.random_generator import RandomGenerator
from gatelab.course.questions.wording import TableRow, Values, Words, givens, table
from gatelab.messages import Finding

SheetName = Literal["lstm", "gru", "gradients", "windows", "metrics"]
VERSIONS = "ABCDEFGH"


class SheetLine(TypedDict):
    ask: Finding
    work: Finding
    answer: Finding


class SheetPart(TypedDict):
    ask: Finding
    given: list[Finding]
    table: list[TableRow]
    blank_rows: int  # the table's last rows, which the student fills
    lines: list[SheetLine]
    model: Finding | None  # the model answer, for a part that is answered in words


class PrintedSheet(TypedDict):
    name: SheetName
    seed: int
    version: str
    title: Finding
    parts: list[SheetPart]
    lookup: list[tuple[float, float, float]]  # a, σ(a), tanh(a); empty if the sheet needs none


def _part(words: Words, values: Values) -> SheetPart:
    return {
        "ask": words["ask"].say(values),
        "given": givens(words, values),
        "table": table(words, values),
        "blank_rows": words.entry.get("blank_rows", 0),
        "lines": [
            {
                "ask": line["ask"].say(values),
                "work": line["work"].say(values),
                "answer": line["answer"].say(values),
            }
            for line in words.each("lines")
        ],
        "model": words["model"].say(values) if "model" in words else None,
    }


def _numbers(name: SheetName, seed: int, version: str) -> Values:
    """A lesson gives None for numbers that do not suit hand calculation, and is then asked again."""
    rng, draw = (
        RandomGenerator(seed, "sheet", name, version),
        import_module(f"{lessons.__name__}.{name}.worksheet").numbers,
    )
    values: Values | None = None
    while values is None:
        values = draw(rng)
    return values


def _sheet(name: SheetName, seed: int, version: str) -> PrintedSheet:
    words, values = Words.at(f"{name}.worksheet"), _numbers(name, seed, version)
    sums = [n / 10 for n in range(-10 * TABLE_LIMIT, 10 * TABLE_LIMIT + 1)] if "lookup" in words else []
    return {
        "name": name,
        "seed": seed,
        "version": version,
        "title": words["title"].say(values),
        "parts": [_part(part, values) for part in words.each("parts")],
        "lookup": [(a, table_sigmoid(a), table_tanh(a)) for a in sums],
    }


@exposed
def make(names: list[SheetName], seed: int, versions: int) -> list[PrintedSheet]:
    """Version A of each named sheet, then version B, and so on: one student's pages lie together."""
    return [_sheet(name, seed, version) for version in VERSIONS[:versions] for name in names]
