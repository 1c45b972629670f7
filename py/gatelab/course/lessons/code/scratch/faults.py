"""An error as a student should see it: their own lines, Python's words, and a plain note for the common ones."""

import builtins
import difflib
import re
import traceback
from itertools import groupby
from types import CodeType
from typing import TypedDict

from gatelab.errors import Refusal
from gatelab.messages import Finding

FILE_NAME = "<my code>"
MOST_LINES = 6
MOST_CHARACTERS = 400

# Slips that Python's words do not tell apart, by the error's type and the line that it names. These come first.
LINE_NOTES: list[tuple[type[BaseException] | tuple[type[BaseException], ...], str, str]] = [
    (
        SyntaxError,
        r"\b(?P<weights>[WU](\[.*?\]|(?= )))\s*(?!(?:and|or|if|else|for|in|is)\b)(?P<vector>[a-z]\w*)",
        "missing_at",
    ),
    ((NameError, TypeError), r"\b(?P<weights>[WUb])\[(?P<name>[fiocrzh])\]", "unquoted_key"),
]
# The first row that fits the error's type and text gives the note. Named groups fill its blanks.
NOTES: list[tuple[type[BaseException], str, str]] = [
    (IndentationError, "", "indentation"),
    (SyntaxError, r"invalid (non-printable )?character", "foreign_character"),
    (SyntaxError, r"expected ':'", "colon"),
    (SyntaxError, r"never closed|unmatched|does not match|unterminated", "unclosed"),
    (SyntaxError, r"'return' outside", "indentation"),
    (SyntaxError, r"Maybe you meant '=='", "equals"),
    (SyntaxError, "", "syntax"),
    (UnboundLocalError, r"'(?P<name>\w+)'", "too_early"),
    (NameError, r"'(np|numpy)'", "import_numpy"),
    (NameError, r"'e'", "euler"),
    (NameError, r"'(?P<name>tanh|exp|mean|sign|nan|array|sqrt|dot)'", "numpy_name"),
    (NameError, r"'(?P<name>custom_cell|relu|softplus)'", "gatelab_name"),
    (NameError, r"'(?P<name>\w*[ㄱ-ㅣ\u1100-\u11ff]\w*)'", "hangul_name"),
    (NameError, r"'(?P<name>\w+)'", "unknown_name"),
    (ImportError, r"matplotlib", "no_matplotlib"),
    (ImportError, "", "no_module"),
    (Exception, r"ellipsis", "blank_used"),
    (Exception, r"NoneType", "none_used"),
    (TypeError, r"bitwise_xor|for \^", "caret"),
    (TypeError, r"converted to Python scalars", "math_module"),
    (TypeError, r"not callable", "not_callable"),
    (TypeError, r"positional argument|keyword argument", "argument_count"),
    (TypeError, r"'dict'", "pick_weights"),
    (TypeError, r"indices must be integers|cannot be interpreted as an integer", "whole_index"),
    (TypeError, r"unsupported operand|can only concatenate|can't multiply sequence|bad operand", "mixed_types"),
    (ValueError, r"matmul|not aligned", "matrix_sizes"),
    (ValueError, r"broadcast", "array_sizes"),
    (ValueError, r"truth value", "array_in_if"),
    (ValueError, r"inhomogeneous", "ragged"),
    (ValueError, r"to unpack", "unpack"),
    (IndexError, "", "index"),
    (KeyError, "", "key"),
    (AttributeError, r"attribute '(?P<name>\w+)'", "attribute"),
    (ZeroDivisionError, "", "zero_division"),
    (RecursionError, "", "recursion"),
    (MemoryError, "", "memory"),
    (Exception, r"array is too big|Maximum allowed (dimension|size)|index-sized integer", "memory"),
    (EOFError, "", "input"),
    (SystemExit, "", "exit"),
    (FileNotFoundError, "", "no_file"),
]


class FaultLine(TypedDict):
    number: int
    text: str
    times: int  # above 1 where a function called itself


class CodeFault(TypedDict):
    message: str  # Python's own, or empty where the library refused
    lines: list[FaultLine]  # the outermost call first
    note: Finding


def note(hint: str, /, **values: str | float) -> Finding:
    return {"code": f"code.{hint}", "values": values}


def _note(error: BaseException, text: str, line: str, known: list[str]) -> Finding:
    if isinstance(error, Refusal):
        return {"code": error.code, "values": error.values}
    for kinds, pattern, hint in LINE_NOTES:
        if isinstance(error, kinds) and (found := re.search(pattern, line)):
            return note(hint, **found.groupdict())
    for kind, pattern, hint in NOTES:
        if isinstance(error, kind) and (found := re.search(pattern, text)):
            values = found.groupdict()
            if hint == "unknown_name" and "w" in known and re.match("[WUb](_|$)", values["name"]):
                return note("bare_weight", **values)
            if hint == "unknown_name" and (near := difflib.get_close_matches(values["name"], known, 1, 0.75)):
                return note("misspelt", name=values["name"], near=near[0])
            return note(hint, **values)
    return note("other_error")


def describe(error: BaseException, source: str, compiled: list[CodeType]) -> CodeFault:
    """`compiled` is this source's code: a function from an earlier run has no line in it."""
    own = [(frame, at) for frame, at in traceback.walk_tb(error.__traceback__) if frame.f_code in compiled]
    numbers = [at for _, at in own]
    known = [*own[-1][0].f_locals, *own[-1][0].f_globals, *vars(builtins)] if own else []
    try:
        text = str(error)
    except Exception:  # a student's own exception class can fail even at this
        text = ""
    if isinstance(error, SyntaxError) and error.filename == FILE_NAME:
        text, numbers = error.msg, [error.lineno or 1]
    if isinstance(error, Refusal) and error.code.startswith("custom.") and "line" in error.values:
        numbers = [int(error.values["line"])]  # inside the cell, where the traceback ends at its decorator

    rows = dict(enumerate(source.split("\n"), 1))
    lines: list[FaultLine] = [
        {"number": number, "text": rows[number].strip()[:MOST_CHARACTERS], "times": len(list(repeats))}
        for number, repeats in groupby(numbers)
        if number in rows
    ]
    line = lines[-1]["text"].partition("#")[0] if lines else ""
    name = "MemoryError" if isinstance(error, MemoryError) else type(error).__name__
    message = "" if isinstance(error, Refusal) else f"{name}: {text[:MOST_CHARACTERS]}".removesuffix(": ")
    return {"message": message, "lines": lines[-MOST_LINES:], "note": _note(error, text, line, known)}
