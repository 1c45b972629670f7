"""Reads answers as students type them."""

import re
import unicodedata
from typing import NamedTuple

from gatelab.errors import Refusal

MAX_LENGTH = 100

# Word processors and Korean keyboards offer many dashes, the vowel ㅡ among them.
_SIGNS = str.maketrans(dict.fromkeys("−‐‑‒–—―ー\u1173", "-") | dict.fromkeys("⁄∕÷", "/") | {"。": ".", "、": ","})
_DECIMAL = r"(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d{1,2})?"
_NUMBER = re.compile(rf"([-+]?)({_DECIMAL})(?:/([-+]?{_DECIMAL}))?(%?)")
_BEFORE = re.compile(r"^(?:.*[=≈≒:])?\s*(?:답|약|about|~)?")
_AFTER = re.compile(r"(?:개|배|번|단계|걸음|쌍|칸|가지|도|°c|steps?|times|samples?)?\s*(?:입니다|이다)?[.…\s]*$")


class Typed(NamedTuple):
    value: float
    percent: bool  # it ended in %, which `value` has not been divided for
    fraction: bool
    places: int  # digits after the decimal point


def _tidy(text: str) -> str:
    if len(text) > MAX_LENGTH:
        raise Refusal("questions.too_long", limit=MAX_LENGTH)
    if re.search("[⁰¹²³⁴-⁹]", text):  # NFKC would turn 10² into 102
        raise Refusal("questions.not_a_number")
    text = unicodedata.normalize("NFKC", text).translate(_SIGNS).lower()
    text = "".join(letter for letter in text if unicodedata.category(letter) != "Cf")  # invisible, from pasting
    text = re.sub(r"퍼센트|프로|percent", "%", " ".join(text.split()))
    text = re.sub(r"(\d+) ?분의 ?(\d+)", r"\2/\1", text)
    return re.sub(r"(?<=[-+/]) | (?=[/%])", "", text)


def _parse(text: str) -> Typed | None:
    match = _NUMBER.fullmatch(text)
    if not match or float(match[3] or 1) == 0:
        return None
    sign, digits, divisor, percent = match.groups()
    places = 0 if divisor or "e" in digits else len(digits.partition(".")[2])
    return Typed(float(sign + digits) / float(divisor or 1), bool(percent), bool(divisor), places)


def read_number(text: str) -> Typed:
    """`0.67`, `2/3`, `3분의 2`, `66.7%`, `０．６７`, `0,67`, `1,200개`, `c = −0.5` and the like."""
    tidy = _AFTER.sub("", _BEFORE.sub("", _tidy(text))).strip(" ()[]")
    in_thousands = re.fullmatch(r"[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?%?", tidy)
    number = _parse(tidy.replace(",", "" if in_thousands else "."))
    if number is None:
        raise Refusal("questions.not_a_number")
    return number


def read_numbers(text: str, count: int) -> list[float]:
    """`12, 10, 8, 15`, `[12 10 8 15]` or `X = (12, 10, 8), y = 15`."""
    bare = re.sub(r"[a-z_]+ ?[=:]|->|[][(){},;→]", " ", _tidy(text))
    numbers = [_parse(part) for part in _AFTER.sub("", bare).split()]
    if len(numbers) != count or None in numbers:
        raise Refusal("questions.not_a_list", count=count)
    return [number.value / (100 if number.percent else 1) for number in numbers if number]
