"""Numbers as people write them: 1,350.60 and 1.350,60, .8, 3.2%, 18.4K, (12), <1."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from gatelab.tables.cells import Column, Mask
from gatelab.tables.choices import Decimal

BLANKS = frozenset(["", "-", "--", "–", "—", "−", "－"])
NO_VALUE = BLANKS | {
    *("?", ".", "..", "...", "…", "x", "*", "na", "n/a", "n.a.", "nan", "null", "none", "nd", "inf", "-inf"),
    *("#n/a", "#div/0!", "#value!", "#ref!", "#num!", "결측", "없음", "점검중"),
}
PLACEHOLDERS = (-99.0, -99.9, -99.99, -999.0, -999.9, -9999.0, -99999.0)
LARGEST = 1e100  # nothing measured is larger, and squares and sums of these stay finite
SCALES = {"k": 1e3, "K": 1e3, "M": 1e6, "B": 1e9, "T": 1e12, "천": 1e3, "만": 1e4, "백만": 1e6, "억": 1e8, "조": 1e12}

WRITTEN = re.compile(
    r"(?P<below><)? ?(?P<open>\()?(?P<sign>[-+▲▼△▽])? ?[₩$€£¥\\]? ?(?P<late_sign>-)?"
    r"(?P<digits>[.,]?\d(?:[\d.,']| (?=\d{3}))*(?:[eE][-+]?\d+)?)"
    r"(?:(?P<scale>[kKMBT]$| ?(?:천|만|백만|억|조)))?"
    r" ?(?P<unit>(?![pe]\))[%‰°€$a-zA-Zμ][a-zA-Zμ°/∕]{0,6}[23]?"
    r"|원|명|건|개|대|회|톤|도|점|배|주|권|잔|달러|가구|시간|걸음)?"
    r"(?P<close>\)|-)?(?:\(?[pe]\)|\*+)?"
)
DIGITS: dict[Decimal, re.Pattern[str]] = {
    "point": re.compile(r"(\d*|[1-9]\d{0,2}([, ']\d{3})+)(\.\d*)?([eE][-+]?\d+)?"),
    "comma": re.compile(r"(\d*|[1-9]\d{0,2}([. ']\d{3})+)(,\d+)?([eE][-+]?\d+)?"),
}
USUAL_GROUPS = re.compile(r"-?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?")  # common enough to deserve a short cut
TO_PYTHON = {"point": str.maketrans("", "", ", '"), "comma": str.maketrans(",", ".", ". '")}


@dataclass(frozen=True, eq=False)
class Numbers:
    """A column's values, NaN where there is none, and what was special about each cell."""

    values: NDArray[np.float64]
    blank: Mask
    unreadable: Mask  # neither a number nor a usual sign for "no value"
    below: Mask  # written as <1, and read as half of that limit


def read_numbers(column: Column, decimal: Decimal) -> Numbers:
    values = np.full(len(column.texts), np.nan)
    blank, unreadable, below = np.zeros((3, len(values)), dtype=np.bool_)
    units: dict[int, str] = {}
    # Statistics write △ for a minus; beside ▽ it is a rise.
    falls = "-▼▽" if any(text.startswith("▽") for text in column.texts) else "-▼△"
    for place, text in enumerate(column.texts):
        bare = text.replace(",", "") if "," in text and USUAL_GROUPS.fullmatch(text) else text
        if decimal == "point" and (value := _plain_number(bare)) is not None:
            values[place] = value
        elif (match := _written(text)) and (value := _value(match, decimal, falls)) is not None:
            values[place], below[place] = value, bool(match["below"])
            if match["unit"]:
                units[place] = match["unit"]
        else:
            blank[place], unreadable[place] = text in BLANKS, text.casefold() not in NO_VALUE

    # 500 g among kilograms is not 500 of them.
    if len(set(units.values())) > 1:
        usual = Counter(units.values()).most_common(1)[0][0]
        odd = [place for place, unit in units.items() if unit != usual]
        values[odd], unreadable[odd] = np.nan, True
    return Numbers(values[column.index], blank[column.index], unreadable[column.index], below[column.index])


def is_number(text: str) -> bool:
    """Whether it is a number with either decimal mark."""
    if _plain_number(text) is not None:
        return True
    match = _written(text)
    return match is not None and any(_value(match, decimal) is not None for decimal in DIGITS)


def decimal_votes(texts: Iterable[str]) -> tuple[Counter[Decimal], str]:
    """How many texts make sense with one mark only, and a text such as 1,234 that differs by the mark, if any."""
    votes: Counter[Decimal] = Counter()
    undecided = ""
    for text in texts:
        if ("," in text or "." in text) and (match := _written(text)):
            fitting = [decimal for decimal in DIGITS if _value(match, decimal) is not None]
            if len(fitting) == 1:
                votes[fitting[0]] += 1
            elif fitting:
                undecided = undecided or text
    return votes, undecided


def find_placeholders(values: NDArray[np.float64]) -> Mask:
    """Cells such as -999 that lie far below all real values: instruments write them for "no reading"."""
    suspects = np.isin(values, PLACEHOLDERS)
    real = values[~suspects & ~np.isnan(values)]
    if not suspects.any() or not len(real):
        return np.zeros(len(values), dtype=np.bool_)
    spread = float(np.percentile(real, 75, method="lower")) - float(np.percentile(real, 25, method="lower"))
    # Large amounts that swing around 0 can really be -999.
    far: Mask = values < min(2 * float(real.min()), float(real.min()) - 2 * spread)
    return suspects & far


def _plain_number(text: str) -> float | None:
    try:
        value = float(text)
    except ValueError:
        return None
    return value if abs(value) < LARGEST and "_" not in text else None


def _written(text: str) -> re.Match[str] | None:
    if len(text) > 60:
        return None
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).replace("−", "-").replace("–", "-").replace("’", "'")
    return WRITTEN.fullmatch(text.removeprefix("'"))


def _value(match: re.Match[str], decimal: Decimal, falls: str = "-") -> float | None:
    if not DIGITS[decimal].fullmatch(match["digits"]) or bool(match["open"]) != (match["close"] == ")"):
        return None
    value = float(match["digits"].translate(TO_PYTHON[decimal])) * SCALES.get((match["scale"] or "").strip(), 1)
    if match["close"] or match["late_sign"] or (match["sign"] and match["sign"] in falls):
        value = -value
    if abs(value) >= LARGEST or (match["below"] and value <= 0):
        return None
    return value / 2 if match["below"] else value
