"""Words on a terminal: the user's language, refusals, and columns that line up in Korean too."""

import locale
import os
import re
import unicodedata
from collections.abc import Sequence

from gatelab.errors import Refusal
from gatelab.messages import Language, word
from gatelab.tables.choices import JoinedRefusal, Question

OTHER_COMMAND = {
    "classify.is_series": "classify.try_forecast",
    **dict.fromkeys(("table.labelled_text", "table.labelled_words", "table.labelled_rows"), "classify.try_classify"),
}


def user_language() -> Language:
    named = [os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG")]
    setting = next(filter(None, named), locale.setlocale(locale.LC_CTYPE))  # Windows says Korean_Korea
    return "ko" if re.match(r"ko(?![a-z])|korean", setting.lower()) else "en"


def explain(refusal: Refusal, language: Language, dashes: str = "--") -> str:
    """A refusal as one message. A question ends with the option that settles it."""
    if isinstance(refusal, JoinedRefusal):
        return word("prepare.second_file", {"sentence": explain(refusal.cause, language, "--join-")}, language)
    sentence = printable(word(refusal.code, refusal.values, language))
    if "file" in refusal.values:
        sentence = printable(word("classify.in_file", {"name": refusal.values["file"], "sentence": sentence}, language))
    if refusal.code in OTHER_COMMAND:
        sentence += f" {word(OTHER_COMMAND[refusal.code], {}, language)}"
    if not isinstance(refusal, Question):
        return sentence
    answers = refusal.options[:1] if refusal.choice in ("where", "value") else refusal.options
    prefix = f"{refusal.column}=" if refusal.column else ""
    ways = [f"{refusal.choice} {_quoted(prefix + answer or 'none')}" for answer in answers]
    ways += ["stations mean", "stations sum"] if refusal.choice == "where" else []
    option = " | ".join(dashes + way for way in ways)
    return f"{sentence} {word('cli.settle', {'option': printable(option)}, language)}"


def printable(text: str) -> str:
    """Text from a file, without the control characters that a terminal would obey."""
    return "".join(character if character.isprintable() else " " for character in text)


def aligned(rows: Sequence[Sequence[str]]) -> str:
    """Rows of cells as lines, with the columns padded."""
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    padded = ([cell + " " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)] for row in rows)
    return "\n".join(printable("  ".join(cells)).rstrip() for cells in padded)


def _width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in text)


def _quoted(text: str) -> str:
    return text if re.fullmatch(r"[\w=.-]+", text) else f'"{text}"'
