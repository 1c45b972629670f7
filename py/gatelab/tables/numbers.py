"""Numbers as people write them: 1,350.60 and 1.350,60, .8, 3.2%, 18.4K, (12), <1."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from gatelab.tables.cells import Column, Mask
from gatelab.tables.choices import Decimal, Suffix, Triangle

BLANKS = frozenset(["", "-", "--", "–", "—", "−", "－"])
NO_VALUE = BLANKS | {
    *("?", ".", "..", "...", "…", "x", "*", "na", "n/a", "n.a.", "nan", "null", "none", "nd", "inf", "-inf"),
    *("#n/a", "#div/0!", "#value!", "#ref!", "#num!", "결측", "없음", "점검중"),
}
PLACEHOLDERS = (-99.0, -99.9, -99.99, -999.0, -999.9, -9999.0, -99999.0)
LARGEST = 1e100  # nothing measured is larger, and squares and sums of these stay finite
SCALES = {"k": 1e3, "K": 1e3, "M": 1e6, "B": 1e9, "T": 1e12, "천": 1e3, "만": 1e4, "백만": 1e6, "억": 1e8, "조": 1e12}

WRITTEN = re.compile(
    r"(?P<below><)? ?(?P<open>\()?(?P<sign>[-+▲▼△▽↑↓]|상승|하락|보합)? ?[₩$€£¥\\]? ?(?P<late_sign>-)?"
    r"(?P<digits>[.,]?\d(?:[\d.,']| (?=\d{3}))*(?:[eE][-+]?\d+)?)"
    r"(?:(?P<scale>[kKMBT]$| ?(?:천|만|백만|억|조)))?"
    r" ?(?P<unit>(?![pe]\))[%‰°€$a-zA-Zμ][a-zA-Zμ°/∕]{0,6}[23]?"
    r"|원|명|건|개|대|회|톤|도|점|배|주|권|잔|달러|가구|시간|걸음)?"
    r"(?P<close>\)|-)?(?:\(?[pe]\)|\*+)?"
    r"(?P<change> ?(?:[▲▼△▽↑↓]|상승|하락|보합) ?[-+]?[\d.,]*%?(?: ?\([-+]?[\d.,]+%?\))?"
    r"| [-+][\d.,]+%?(?: ?\([-+]?[\d.,]+%\))| ?\([-+▲▼△▽] ?[\d.,]+%?\))?"
)
LETTERS = ("K", "M", "B", "T")  # also kelvins, moles per litre, bytes and teslas
TEMPERATURE_NAME = re.compile(r"temp|kelvin|온도|기온|수온|켈빈|\(k\)")
AMOUNT_NAME = re.compile(r"vol|count|view|follow|subscri|sales|amount|users|(량|수|액|금|인구)(\(.*)?$")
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
    signed: Mask  # its sign is a triangle, a word or brackets
    scaled: Mask  # multiplied, as 3만 is
    lettered: Mask  # ends in one of LETTERS, as a scale or as a unit
    with_change: Mask  # followed by its change, which is dropped


def read_numbers(column: Column, decimal: Decimal, suffix: Suffix = "scale", triangle: Triangle = "fall") -> Numbers:
    values = np.full(len(column.texts), np.nan)
    marks = np.zeros((7, len(values)), dtype=np.bool_)
    blank, unreadable, below, signed, scaled, lettered, with_change = marks
    units: dict[int, str] = {}
    for place, text in enumerate(column.texts):
        bare = text.replace(",", "") if "," in text and USUAL_GROUPS.fullmatch(text) else text
        if decimal == "point" and (value := _plain_number(bare)) is not None:
            values[place] = value
        elif (match := _written(text)) and (value := _value(match, decimal, suffix, triangle)) is not None:
            values[place], below[place], with_change[place] = value, bool(match["below"]), bool(match["change"])
            signed[place] = bool(match["close"]) or match["sign"] not in (None, "-", "+")
            lettered[place] = match["scale"] in LETTERS
            scaled[place] = bool(match["scale"]) and not (lettered[place] and suffix == "unit")
            if unit := match["unit"] or (lettered[place] and suffix == "unit" and match["scale"]):
                units[place] = unit
        else:
            blank[place], unreadable[place] = text in BLANKS, text.casefold() not in NO_VALUE

    # 500 g among kilograms is not 500 of them.
    if len(set(units.values())) > 1:
        usual = Counter(units.values()).most_common(1)[0][0]
        odd = [place for place, unit in units.items() if unit != usual]
        values[odd], unreadable[odd] = np.nan, True
    return Numbers(values[column.index], *marks[:, column.index])


def guess_triangle(texts: list[str]) -> Triangle | None:
    """Statistics write △ for a minus. Where falls have another mark, it is a rise. None if there is no △."""
    starts = {text[:1] for text in texts if text not in BLANKS}
    return None if "△" not in starts else "rise" if starts & set("▽▼↓") else "fall"


def guess_suffix(name: str, texts: list[str]) -> Suffix | None:
    """What a letter after the numbers means, or None if both readings are likely."""
    lettered = [match for text in texts[:2000] if text.endswith(LETTERS) and (match := _written(text))]
    if {match["scale"] for match in lettered} != {"K"}:
        return "scale"
    if TEMPERATURE_NAME.search(name.casefold()):
        return "unit"
    figures = [_value(match, "point", "unit") or _value(match, "comma", "unit") or 0 for match in lettered]
    # Thousands are seldom written so once they pass 1000, and the air's temperature keeps between 170 and 400.
    like_kelvins = min(figures) >= 1000 or 170 <= min(figures) <= max(figures) <= 400
    return None if like_kelvins and not AMOUNT_NAME.search(name.casefold()) else "scale"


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


def _value(
    match: re.Match[str], decimal: Decimal, suffix: Suffix = "scale", triangle: Triangle = "fall"
) -> float | None:
    if not DIGITS[decimal].fullmatch(match["digits"]) or bool(match["open"]) != (match["close"] == ")"):
        return None
    value = float(match["digits"].translate(TO_PYTHON[decimal]))
    if match["scale"] and not (suffix == "unit" and match["scale"] in LETTERS):
        value *= SCALES[match["scale"].strip()]
    falls = match["sign"] in ("-", "▼", "▽", "↓", "하락") or (match["sign"] == "△" and triangle == "fall")
    if match["close"] or match["late_sign"] or falls:
        value = -value
    if abs(value) >= LARGEST or (match["below"] and value <= 0):
        return None
    return value / 2 if match["below"] else value
