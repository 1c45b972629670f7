"""Finding a table's times: the column that holds them, and others that complete it, such as the month or the hour."""

import re
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from gatelab.calendars import Times, Whole
from gatelab.errors import Refusal
from gatelab.tables.cells import Column, Places, fill_down
from gatelab.tables.choices import NAME_JOINT, Choices, Question, find_name
from gatelab.tables.numbers import is_number, read_numbers
from gatelab.tables.stamps import MONTH_NAME, MONTHS, is_stamp, normal, read_stamps
from gatelab.tables.table import Table
from gatelab.tables.times import NO_TIME, PERIODS, Dates, calendar, clock_seconds, read_dates, week_starts

TIME_NAME = re.compile(
    r"날짜|일자|일시|시점|[연년]도|[연년]월|기준일|(?<![a-z])(date|time|datetime|timestamp|year|month|period)(?![a-z])"
    r"|^(년|연|월|일|주|분기|기간|시간|day|week|ds|dt|ym|ymd|yr|tm)$"
)
# A day on which something happened within the row's period, or on which the file was made.
SIDE_DATE_NAME = re.compile(
    r"최[고저대소다]|나타난|갱신|수정|등록|데이터 ?기준|개봉|생성|max|min|update|creat|modif|sync|upload"
)
ELAPSED_NAME = re.compile(
    r"경과|elapsed|millis|micros"
    r"|^(?!s$)(시간|시각|time|timestamp|t)?[ _]?[(\[]? ?(초|밀리초|m?s|m?secs?|(milli)?seconds?)[)\]]?$"
    r"|^(시간|time|t) ?[(\[](분|min|minutes?)[)\]]$"
)
PART_NAMES = {
    "month": re.compile(r"(기준|측정|관측)?월별?|month|mon?|mnth"),
    "quarter": re.compile(r"(기준)?분기별?|quarter|qtr"),
    "week": re.compile(r"(기준)?주[차별]?|(iso|epi|mmwr)?[ _]?(week|wk)([ _]?(no|num|number))?"),
    "day": re.compile(r"(기준|측정|관측)?일자?|day|dd|dy"),
    "hour": re.compile(r"(기준|측정|관측|거래|대여)?_? ?(시|시간|시각|시간대)|hours?|hr|hh|time"),
    "minute": re.compile(r"분|minute|min"),
}
PART_CELLS = {
    "month": re.compile(rf"(?P<number>\d\d?) ?월|{MONTH_NAME}"),
    "quarter": re.compile(r"q(?=\d$)(?P<number>\d)|(?P<early>\d) ?(?:q|분기|/4 ?(?:분기)?)"),
    "week": re.compile(r"w(?P<number>\d\d?)|제?(?P<early>\d\d?) ?주차?"),
    "day": re.compile(r"(?P<number>\d\d?) ?일"),
    "hour": re.compile(r"(?:오[전후] ?)?\d\d?(?::\d\d|시).*"),
    "minute": re.compile(r"(?P<number>\d\d?) ?분"),
}
UNREAD_DATE = re.compile(rf"^\d+ ?[-./년월] ?w?\d|^\d+[- ]{MONTH_NAME}|^(?:{'|'.join(MONTHS)})[a-z]*[- ]\d")
NEXT_PARTS = {"year": ("week", "month", "quarter"), "month": ("day",), "day": ("hour",), "hour": ("minute",)}


@dataclass(frozen=True, eq=False)
class Clock:
    place: int
    parts: list[int]
    dates: Dates


def find_clock(table: Table, choices: Choices) -> Clock | None:
    """The table's times, or None if it has none."""
    if choices.get("time") == "":
        return None
    if "time" in choices:
        place = table.place(choices["time"])
        column = table.column(place)
        written = read_dates(column, choices, expected=True)
        if _is_stopwatch(table.names[place], column, written):
            return None
        clock = _completed(table, place, written, choices)
        if not clock.dates.known.any():
            raise Refusal("table.no_times", column=table.names[place])
        return clock

    ranked: list[tuple[tuple[bool, bool, int], Clock]] = []
    for place in range(len(table.names) if table.layout == "rows" else 1):
        name = normal(table.names[place])
        if (dates := _dates_in(table, place, name, choices)) is None:
            continue
        clock = _completed(table, place, dates, choices)
        distinct, central = count_distinct(clock.dates.times), not SIDE_DATE_NAME.search(name)
        if central and distinct > max(1, 0.9 * clock.dates.known.sum()):
            nearer = _same_name_nearer_value(table, place, choices)
            return clock if nearer is None else find_clock(table, choices | {"time": nearer})
        ranked.append(((central, distinct > 1, -PERIODS.index(clock.dates.period)), clock))
    return max(ranked, key=lambda entry: entry[0])[1] if ranked else None


def find_stopwatch(table: Table, rows: Places, choices: Choices) -> tuple[int, bool] | None:
    """In a table without dates: the column of elapsed time or times of day, and whether it runs backwards."""
    chosen = choices.get("time")
    if chosen is not None:
        places = [table.place(chosen)] if chosen else []
    else:
        used = [find_name(name, table.names) for name in (choices.get("value", ""), *choices.get("inputs", []))]
        named = [place for place, name in enumerate(table.names[:50]) if ELAPSED_NAME.search(normal(name))]
        places = [place for place in named if place not in used and len(table.names) > 1]
    for place in places:
        column = table.column(place, rows)
        # Without its colons, 0:59.5 still comes before 1:00.0.
        readings = read_numbers(Column([text.replace(":", "") for text in column.texts], column.index), "point").values
        steps = np.diff(readings[~np.isnan(readings)])
        rises, falls = int((steps > 0).sum()), int((steps < 0).sum())
        if len(steps) * 2 >= len(rows) - 1 and max(rises, falls) > 9 * min(rises, falls):
            return place, falls > rises
    if chosen:
        raise Refusal("table.no_times", column=table.names[places[0]])
    return None


def check_time_column(table: Table, clock: Clock, rows: Places) -> None:
    """Times repeat. Before that is put down to stations or duplicates, see whether another column is the time."""
    distinct = count_distinct(clock.dates.times[rows])
    rivals = []
    for place, name in enumerate(table.names[:50] if distinct < 0.9 * len(rows) and table.layout == "rows" else []):
        if place in (clock.place, *clock.parts) or SIDE_DATE_NAME.search(normal(name)):
            continue
        dates = _dates_in(table, place, normal(name), {})
        if dates and count_distinct(dates.times[rows]) >= 1.5 * distinct:
            rivals.append(name)
    name = table.names[clock.place]
    if rivals or (distinct == 1 and len(rows) > 10):
        raise Question("table.which_time", "time", [*rivals, name, ""], name=name, count=distinct, rows=len(rows))


def _is_stopwatch(name: str, column: Column, dates: Dates) -> bool:
    """Whether a column of time holds no dates. A few of its numbers may look like dates by chance."""
    if not all(map(is_number, (column[row] for row in np.flatnonzero(dates.known)[:50].tolist()))):
        return False
    texts = [text for text in column.texts[:200] if text]
    if ELAPSED_NAME.search(normal(name)) and not any(len(text.partition(".")[0]) >= 10 for text in texts):
        return True
    return not dates.known.any() or bool(dates.understood < 0.8 * column.where(is_number).sum())


def _same_name_nearer_value(table: Table, place: int, choices: Choices) -> str | None:
    """Of tables that stand side by side, each with its own dates, the value's own."""
    before = table.names[: find_name(choices.get("value", ""), table.names) or 0]
    return next(
        (name for name in reversed(before) if re.fullmatch(rf"{re.escape(table.names[place])} \(\d+\)", name)), None
    )


def check_same_times(table: Table, clock: Clock, place: int) -> None:
    """A column of a neighbouring table can be read along only if that table's dates match, row for row."""
    kind = re.escape(re.sub(r" \(\d+\)$", "", table.names[clock.place]))
    twins = [other for other in range(place) if re.fullmatch(rf"{kind}( \(\d+\))?", table.names[other])]
    if twins and twins[-1] != clock.place:
        ours, theirs = (table.cells.codes[:, other] for other in (clock.place, twins[-1]))
        if ((ours != theirs) & clock.dates.known & (theirs != 0)).any():
            raise Refusal("table.other_times", column=table.names[place])


def check_unread_times(table: Table) -> None:
    """Dates that cannot be read may run newest first, so the file's order is not taken without asking."""
    for place, name in enumerate(table.names[:50]):
        texts = [text for text in table.column(place, table.sample).texts if text]
        dated = [text for text in texts if UNREAD_DATE.search(normal(text)) and not is_number(text)]
        if len(dated) * 2 > len(texts) > 2:
            raise Question("table.unread_times", "time", [""], name=name, example=dated[0][:40])


def count_distinct(times: Times) -> int:
    return len(np.unique(times[~np.isnat(times)].astype(np.int64)))


def holds_times(column: Column, dates: Dates, named: bool = False) -> bool:
    """Whether the cells are times. Prices can look like 2019 or 2019.5, so those must also count steadily."""
    if not dates.known.any() or dates.understood < 0.5 * (column.filled.sum() - 2):
        return False
    times = dates.times[dates.known]
    if not all(is_number(column[row]) for row in np.flatnonzero(dates.known)[:50].tolist()):
        return True
    if len(column.texts) <= 2000 and dates.understood < 0.8 * column.where(is_number).sum():
        return False
    if named or dates.period == "day":
        return True
    months = times.astype("datetime64[M]").astype(np.int64)
    steps = np.diff(months)
    sizes, counts = np.unique(steps[steps != 0], return_counts=True)
    if counts.sum() < 2:
        return False
    every_month = dates.period == "month" and count_distinct(times) > max(12, 0.9 * np.ptp(months))
    return bool(every_month or (counts.max() >= 0.6 * counts.sum() and abs(sizes[counts.argmax()]) <= 120))


def part_number(text: str, part: str) -> int:
    """The 3 of 3월, Mar or Q3, or -1."""
    match = PART_CELLS[part].fullmatch(normal(text))
    if match is None:
        return -1
    found = [text for text in match.groups() if text]
    return int(found[0]) if found[0].isdecimal() else MONTHS.index(found[0][:3]) + 1


def _dates_in(table: Table, place: int, name: str, choices: Choices) -> Dates | None:
    named = table.layout != "rows" or any(TIME_NAME.search(part) for part in name.split(NAME_JOINT))
    sample = table.column(place, table.sample)
    if not named and sum(map(is_stamp, sample.texts)) < 0.5 * (len(sample.texts) - 3):
        return None
    if not read_dates(sample, choices, named).understood:
        return None
    column = table.column(place)
    dates = read_dates(column, choices, named)
    return dates if holds_times(column, dates, named) and not _is_stopwatch(name, column, dates) else None


def _completed(table: Table, place: int, dates: Dates, choices: Choices) -> Clock:
    """Add the month to a year, the day to a month and the hour to a day, for as long as there are such columns."""
    chosen = [table.place(name) for name in choices["time_parts"]] if "time_parts" in choices else None
    clock = Clock(place, [], dates)
    reached: str = dates.period
    while chosen is None or len(clock.parts) < len(chosen):
        if chosen is None:
            options = [(other, part) for part in NEXT_PARTS.get(reached, ()) for other in _columns_of(table, part)]
            following = [clock.place, *clock.parts][-1] + 1
            if reached in ("year", "month", "day") and not options and _is_unnamed(table, following):
                options = [(following, {"year": "month", "month": "day", "day": "hour"}[reached])]
        else:
            options = [(chosen[len(clock.parts)], part) for part in NEXT_PARTS.get(reached, ())]
            options.sort(key=lambda option: option[0] not in _columns_of(table, option[1]))
        for other, part in options:
            if other not in (place, *clock.parts) and (longer := _with_part(table, clock, other, part, chosen)):
                clock, reached = longer, part
                break
        else:
            if chosen:
                raise Refusal("table.no_time_part", column=table.names[chosen[len(clock.parts)]])
            break
    return clock


def _is_unnamed(table: Table, place: int) -> bool:
    """Whether a column has only its letter for a name, and is not the last, which must be left for the value."""
    return table.layout == "rows" and place < len(table.names) - 1 and bool(re.fullmatch("[A-Z]", table.names[place]))


def _columns_of(table: Table, part: str) -> list[int]:
    """The columns that their name or their cells mark as that part of a time."""
    if table.layout == "columns":
        return []
    places = []
    for place, name in enumerate(table.names[:50]):
        texts = [normal(text) for text in table.column(place, table.sample[:40]).texts if text]
        marked = sum(bool(PART_CELLS[part].fullmatch(text)) for text in texts) * 2 > len(texts)
        if marked or PART_NAMES[part].fullmatch(normal(name).partition("(")[0].strip()):
            places.append(place)
    return places


def _with_part(table: Table, clock: Clock, other: int, part: str, chosen: list[int] | None) -> Clock | None:
    column = table.column(other)
    # A year or a date is often written once, beside the first of its rows.
    written = np.where(table.cells.codes[:, clock.place] != 0, table.rows + 1, 0).astype(np.int32)
    before = clock.dates.times if clock.parts else np.append(NO_TIME, clock.dates.times)[fill_down(written)]
    period = clock.dates.period
    if part == "hour":
        if (before.astype("datetime64[D]") != before)[~np.isnat(before)].any():
            return None
        times = before + _times_of_day(column)
    else:
        numbers = _part_numbers(column, part)
        year, month = np.divmod(
            np.where(np.isnat(before), -12_000, before.astype("datetime64[M]").astype(np.int64)), 12
        )
        if part == "minute":
            times = np.where((numbers >= 0) & (numbers < 60), before + numbers.astype("timedelta64[m]"), NO_TIME)
        elif part == "day":
            times, period = calendar(year + 1970, month + 1, numbers), "day"
        elif part == "week":
            if numbers.max() <= 6 and _columns_of(table, "month"):
                return None  # weeks of the month
            times, period = week_starts(year + 1970, numbers), "week"
        elif part == "month":
            times, period = calendar(year + 1970, numbers, 1), "month"
        else:
            times, period = calendar(year + 1970, numbers * 3 - 2, 1), "quarter"
    dates = replace(clock.dates, times=times, period=period)
    fits = dates.known.sum() >= 0.7 * (~np.isnat(before) & column.filled).sum() and dates.known.any()
    # Hours of study, one figure a day, are a value and not a time. So are the days of rain in a month.
    distinct = count_distinct(before)
    refines = count_distinct(times) >= 1.5 * distinct if part in ("hour", "minute") else distinct < dates.known.sum()
    if chosen is None and other not in _columns_of(table, part):
        # With no name to go by, it must count as a calendar does.
        steps = np.diff(times[~np.isnat(times)].astype(np.int64))
        refines &= dates.known.sum() == (~np.isnat(before)).sum() and ((steps >= 0).all() or (steps <= 0).all())
    if not fits or (chosen is None and not refines):
        return None
    return Clock(clock.place, [*clock.parts, other], dates)


def _part_numbers(column: Column, part: str) -> Whole:
    plain_numbers = [re.fullmatch(r"(\d\d?)(\.0)?", text) for text in column.texts]
    numbers = [
        int(match[1]) if match else part_number(text, part)
        for text, match in zip(column.texts, plain_numbers, strict=True)
    ]
    return np.array(numbers, dtype=np.int64)[column.index]


def _times_of_day(column: Column) -> NDArray[np.timedelta64]:
    """7, 07시, 7:30 PM, 0730 or 07~08시, read as the end of a date."""
    texts = [re.sub(r"(?<=\d)\.0$| ?[~-].*|^1899-12-3\d ", "", text) for text in column.texts]
    if any(len(text) > 2 and text.isdecimal() for text in texts):
        texts = [text.zfill(4) if text.isdecimal() else text for text in texts]
    stamps = read_stamps([f"2000-01-01 {text}" for text in texts])
    return np.where(stamps["hour"] >= 0, clock_seconds(stamps), np.timedelta64("NaT", "s"))[column.index]
