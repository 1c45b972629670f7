"""The ways of writing a time, and the figures in each.

A text's shape is the text with every digit turned to 0. A long column has only a few shapes, so each pattern is tried
once per shape, and NumPy then cuts the digits out of all the texts of that shape.
"""

import re
import unicodedata
from collections import defaultdict
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

ABSENT = -1
MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")

# `a`, `b` and `c` are day, month and year in an order still to be found; `short` is the 10 of 10-Jan; `lone` is
# the 1 of 2019.1, which may have lost a zero; `part` counts quarters, or halves if `parts` is 2.
DATE_FIGURES = ("year", "month", "day", "a", "b", "c", "short", "lone", "part", "parts", "week")
FIGURES = (*DATE_FIGURES, "hour", "minute", "second", "zone_hour", "zone_minute")
Stamps = dict[str, NDArray[np.int16]]

MONTH_NAME = (
    r"(?P<name>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\.?"
)
WEEKDAY = r"(?:\(?(?:[월화수목금토일](?:요일)?|(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*)\)?)"
MARK = r"(?: ?[-./] ?| )"
YEAR = r"(?P<year>\d{4}|(?<=')\d\d|\d\d(?= ?년))"
CLOCK = (
    r"(?P<korean_half>오전|오후)? ?(?P<hour>\d\d?)"
    r"(?:(?:[:.]|시 ?)?(?P<minute>\d\d|(?<=[: ])\d)분?(?:[:. ]?(?P<second>\d\d)초?(?:[.,]\d+)?)?|시)?"
    r" ?(?P<half>am|pm|오전|오후)? ?\(?(?:z|utc|gmt|kst)?"
    r"(?:(?P<zone>[-+])(?P<zone_hour>\d\d|(?<=[ct][-+])\d)(?::?(?P<zone_minute>\d\d))?)?\)?"
)
DAYS = (
    rf"{YEAR}(?:{MARK}| ?년 ?)(?P<month>\d\d?)(?:{MARK}| ?월 ?)(?P<day>\d\d?)(?: ?일|\.)?",
    r"(?P<year>\d{4})(?P<month>\d\d)(?P<day>\d\d)",
    rf"(?P<a>\d\d?){MARK}(?P<b>\d\d?){MARK}(?P<year>\d{{4}})",
    r"(?P<a>\d\d?)[-./] ?(?P<b>\d\d?)[-./] ?(?P<c>\d\d?)\.?",
    rf"(?P<day>\d\d?){MARK}?{MONTH_NAME},?{MARK}?(?P<year>\d{{4}}|\d\d)",
    rf"{MONTH_NAME}{MARK}(?P<day>\d\d?)(?:st|nd|rd|th)?,?{MARK}(?P<year>\d{{4}}|\d\d)",
    r"(?P<month>\d\d?)월 (?P<day>\d\d?)일?,? (?P<year>\d{4})",
    rf"(?P<year>\d{{4}}){MARK}{MONTH_NAME}{MARK}(?P<day>\d\d?)",
)
PERIODS = (
    rf"{YEAR}(?:{MARK}| ?년 ?)?(?:w|wk ?|week ?)(?P<week>\d\d?)",
    rf"{YEAR}(?:{MARK}| ?년 ?)제?(?P<week>\d\d?) ?주차?",
    rf"{YEAR}(?:\. ?| | ?년 ?)?\(?(?P<part>\d)/(?P<parts>\d)\)?(?: ?분기)?",
    rf"{YEAR}(?:{MARK}| ?년 ?)?q(?P<part>\d)",
    rf"{YEAR}(?:{MARK}| ?년 ?)(?P<part>\d) ?(?:q|분기)",
    rf"q(?P<part>\d){MARK}?(?P<year>\d{{4}}|\d\d)",
    rf"(?P<part>\d)q{MARK}?(?P<year>\d{{4}}|\d\d)",
    rf"{YEAR}(?:{MARK}| ?년 ?)?(?P<half_year>[상하])반기",
    rf"{YEAR}[.,](?P<lone>\d)",
    rf"{YEAR}(?:{MARK}|,| ?년 ?| ?m)(?P<month>\d\d?)(?: ?월|\.)?",
    r"(?P<year>\d{4})(?P<month>\d\d)(?:월|\.\d)?",
    r"(?P<year>\d\d)[-./] ?(?P<month>\d\d?)월",
    r"(?P<month>\d\d?)(?:[-/]|월 )(?P<year>\d{4})",
    rf"{MONTH_NAME},?{MARK}?(?P<year>\d{{4}})",
    rf"{YEAR}(?:{MARK}|, | ?년 ?)?{MONTH_NAME}",
    rf"(?P<short>\d\d?){MARK}{MONTH_NAME}",
    rf"{MONTH_NAME}{MARK}(?P<short>\d\d?)",
    rf"{YEAR}(?: ?년도?|\.)?",
)
COMPACT = (
    r"(?P<year>\d{4})(?P<month>\d\d)(?P<day>\d\d)(?:(?P<hour>\d\d)(?:(?P<minute>\d\d)(?P<second>\d\d)?)?)?(?:\.\d)?"
)
# Statistics mark provisional figures with p); of a span of days, the first counts.
REMARK = r"(?: ?\(?(?:[pe]|잠정|추정)\)| ?p| \d\)| ?\*+| \[yr\d+\]| (?:~|-) \d{4}.*)?"
TO_SHAPE = str.maketrans("123456789", "000000000")


@lru_cache(maxsize=1)
def _patterns() -> list[re.Pattern[str]]:
    days = [rf"(?:{WEEKDAY},? )?{day}(?: ?{WEEKDAY})?(?:(?:[t_:-]|,? ){CLOCK})?" for day in DAYS]
    return [re.compile(f"'?(?:{form}){REMARK}") for form in (*PERIODS, COMPACT, *days)]


@lru_cache(maxsize=4096)
def _match(shape: str) -> re.Match[str] | None:
    if "0" not in shape or len(shape) > 50:
        return None
    return next((match for pattern in _patterns() if (match := pattern.fullmatch(shape))), None)


def normal(text: str) -> str:
    return (text if text.isascii() else unicodedata.normalize("NFKC", text).replace("’", "'")).lower()


def is_stamp(text: str) -> bool:
    """Whether it has the shape of a time. So has 1234: only a whole column can tell."""
    return _match(normal(text).translate(TO_SHAPE)) is not None


def read_stamps(texts: list[str]) -> Stamps:
    """Each figure of each text, ABSENT where it has none. Hours are on the 24-hour clock; `zone` is +1 or -1."""
    stamps = {figure: np.full(len(texts), ABSENT, dtype=np.int16) for figure in (*FIGURES, "zone")}
    joined = normal("\n".join(texts))
    # One byte per character keeps a match's places true.
    characters = np.frombuffer(joined.encode("ascii", "replace") + b"\n", dtype=np.uint8)
    starts = np.concatenate([[0], np.flatnonzero(characters == ord("\n"))[:-1] + 1])
    numbered: defaultdict[str, int] = defaultdict(lambda: len(numbered))
    shape_of = np.fromiter(map(numbered.__getitem__, joined.translate(TO_SHAPE).split("\n")), dtype=np.int32)

    for shape, number in numbered.items():
        if not (match := _match(shape)):
            continue
        rows = np.flatnonzero(shape_of == number)
        found = {name: text for name, text in match.groupdict().items() if text}
        for figure in found.keys() & FIGURES:
            value = np.zeros(len(rows), dtype=np.int16)
            for place in range(*match.span(figure)):
                value = value * 10 + (characters[starts[rows] + place] - ord("0"))
            stamps[figure][rows] = value
        if "name" in found:
            stamps["month"][rows] = MONTHS.index(found["name"][:3]) + 1
        if "half_year" in found:
            stamps["part"][rows], stamps["parts"][rows] = 1 + (found["half_year"] == "하"), 2
        if half := found.get("half") or found.get("korean_half"):
            stamps["hour"][rows] = stamps["hour"][rows] % 12 + (12 if half in ("pm", "오후") else 0)
        stamps["zone"][rows] = -1 if found.get("zone") == "-" else 1
    return stamps
