"""A column of written times as real times. What one cell leaves open, the whole column usually settles."""

import re
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import NDArray

from gatelab.calendars import DAY, HOUR, Times, Whole, weekdays_of
from gatelab.tables.cells import Column, Mask
from gatelab.tables.choices import Choices, Order, Period, Question
from gatelab.tables.numbers import read_numbers
from gatelab.tables.stamps import ABSENT, Stamps, read_stamps

NO_TIME = np.datetime64("NaT", "s")
FIRST_YEAR, LAST_YEAR = 1500, 2200
GROUPED_YEAR = re.compile(r"1[,. ']9\d\d|2[,. ']0\d\d")  # as a number format with thousands writes it
LAST_SHORT_YEAR = 2045  # a file that ends in '46 ends in 1946
PERIODS: tuple[Period, ...] = ("day", "week", "month", "quarter", "year")


@dataclass(frozen=True, eq=False)
class Dates:
    """The time of each cell, NaT where it has none, and what else the cells might have meant."""

    times: Times
    period: Period
    periods: list[Period] = field(default_factory=list)  # all that occur, as in monthly figures followed by yearly ones
    order: Order | None = None
    orders: list[Order] = field(default_factory=list)
    question: Question | None = None  # if set, `times` is only one of the possible readings
    understood: int = 0  # cells that hold a time of any period
    fractions: bool = False  # whether quarters were restored from reduced fractions

    @property
    def known(self) -> Mask:
        return ~np.isnat(self.times)


def read_dates(column: Column, choices: Choices, expected: bool = False) -> Dates:
    """`expected` says that the column is known to hold times, so that plain numbers may be Excel or Unix times."""
    texts = column.texts
    if expected and sum(bool(GROUPED_YEAR.fullmatch(text)) for text in texts[:100]) > 0.8 * len(texts[:100]):
        texts = [re.sub(r"\D", "", text) if GROUPED_YEAR.fullmatch(text) else text for text in texts]
    distinct = read_stamps(texts)
    stamps = {figure: values[column.index] for figure, values in distinct.items()}
    _place_lone_digit(stamps)
    _place_short_figure(stamps)
    fractions = _restore_quarters(stamps)
    dates = replace(_best_order(column, stamps, choices), fractions=fractions)
    if expected and dates.understood < 0.8 * column.filled.sum():
        counted = _counted_dates(column)
        if counted.understood > 1.25 * dates.understood:
            return counted
    return dates


def calendar(year: Whole, month: Whole | int, day: Whole | int) -> Times:
    """Midnight of each date, or NaT where there is no such date."""
    months = ((year.clip(0, 9999) - 1970) * 12 + month - 1).astype("datetime64[M]")
    days = months.astype("datetime64[D]") + (np.asarray(day) - 1).astype("timedelta64[D]")
    real = (year >= FIRST_YEAR) & (year <= LAST_YEAR) & (month >= 1) & (month <= 12)
    return np.where(real & (days.astype("datetime64[M]") == months), days.astype("datetime64[s]"), NO_TIME)


def week_starts(year: Whole, week: Whole) -> Times:
    """The first day of each numbered week, by ISO's rule, or else by the first rule that has room for every week 53."""
    real = (year >= FIRST_YEAR) & (year <= LAST_YEAR) & (week >= 0) & (week <= 53)
    new_years = ((np.where(real, year, 1970) - 1970) + np.array([[0], [1]])).astype("datetime64[Y]")
    days = new_years.astype("datetime64[D]").astype(np.int64)
    starts = days[0] + 7 * (week - 1)
    # Week 1 starts on a Monday or a Sunday, and holds 4 January (ISO, the CDC) or 1 January (the KDCA, Excel).
    for weekday, held in ((0, 3), (6, 3), (6, 0)):
        this_year, next_year = days + held - (weekdays_of(days + held) - weekday) % 7
        if not (real & (this_year + 7 * (week - 1) >= next_year)).any():
            starts = this_year + 7 * (week - 1)
            break
    return np.where(real, starts.astype("datetime64[D]").astype("datetime64[s]"), NO_TIME)


def clock_seconds(stamps: Stamps) -> NDArray[np.timedelta64]:
    """The time of day. Hour 24 is the next midnight."""
    hour, minute, second = (np.maximum(stamps[figure], 0).astype(np.int64) for figure in ("hour", "minute", "second"))
    seconds = hour * HOUR + minute * 60 + second
    real = (seconds <= DAY) & (minute < 60) & (second < 60)
    return np.where(real, seconds.astype("timedelta64[s]"), np.timedelta64("NaT", "s"))


def _place_lone_digit(stamps: Stamps) -> None:
    """2019.1 is January, a first quarter, or an October whose last zero a spreadsheet dropped."""
    lone, month, year = stamps["lone"], stamps["month"], stamps["year"]
    present = lone > 0  # 2019.0 is a year
    if not present.any():
        return
    if (month == ABSENT).all() and lone.max() == 4 and len(np.unique(year[present])) > 1:
        stamps["part"][present] = lone[present]
        return
    padded = ((month > 0) & (month < 10)).any() and lone.max() == 1
    spelled_out = (month == 10).any()
    month[present] = lone[present]
    if padded:
        month[present] = 10
    elif not spelled_out:
        # Unpadded months: October is the .1 that stands beside a .9 or a .11 of its year.
        starts = np.concatenate([[True], (month[1:] != month[:-1]) | (year[1:] != year[:-1])])
        months, years = month[starts], year[starts]
        autumn, same_year = np.isin(months, (9, 11)), years[1:] == years[:-1]
        beside = np.append(autumn[1:] & same_year, False) | np.insert(autumn[:-1] & same_year, 0, False)
        month[(lone == 1) & beside[np.cumsum(starts) - 1]] = 10


def _restore_quarters(stamps: Stamps) -> bool:
    """A spreadsheet takes 2001 2/4 for a number and writes 2001 1/2, and 2001 4/4 becomes 2002."""
    part, parts, year = stamps["part"], stamps["parts"], stamps["year"]
    halves = (part == 1) & (parts == 2)
    if not halves.any() or set(part[parts == 4].tolist()) not in ({1}, {3}, {1, 3}):
        return False
    wholes = (year != ABSENT) & (part == ABSENT) & (stamps["month"] == ABSENT)
    year[wholes] -= 1
    part[halves], part[wholes], parts[halves | wholes] = 2, 4, 4
    return True


def _place_short_figure(stamps: Stamps) -> None:
    """In 10-Jan, 10-Feb the 10 is a year. In 10-Jan, 11-Jan it is a day, and without a year there is no time."""
    rows = np.flatnonzero(stamps["short"] != ABSENT)
    short, month = stamps["short"][rows], stamps["month"][rows]
    cannot_be_days = ((short > 31) | (short == 0)).any()
    if cannot_be_days or np.count_nonzero(np.diff(month)) >= np.count_nonzero(np.diff(short)):
        stamps["year"][rows] = short


def _full_years(year: NDArray[np.int16]) -> Whole:
    """Give two-digit years the century that keeps them together: 98, 99, 00 runs from 1998 to 2000."""
    full = year.astype(np.int64)
    short = (year >= 0) & (year < 100)
    if short.any():
        used = np.unique(full[short])
        gaps = np.diff(used, append=used[0] + 100)
        end = int(used[len(gaps) - 1 - gaps[::-1].argmax()])
        last = 2000 + end if 2000 + end <= LAST_SHORT_YEAR else 1900 + end
        full[short] = last - (end - full[short]) % 100
    return full


def _in_order(stamps: Stamps, order: Order | None, wanted: Period | None) -> Dates:
    year, month, day = stamps["year"], stamps["month"], stamps["day"]
    if order:
        open_cells = stamps["a"] != ABSENT
        figure = dict(zip(order, (stamps["a"], stamps["b"], stamps["c"]), strict=True))
        year = np.where(stamps["c"] != ABSENT, figure["y"], year)
        month, day = np.where(open_cells, figure["m"], month), np.where(open_cells, figure["d"], day)
        year = np.where(open_cells & (day == ABSENT), ABSENT, year)

    in_parts = stamps["part"] != ABSENT
    kind = np.select([day != ABSENT, stamps["week"] != ABSENT, month != ABSENT, in_parts], [0, 1, 2, 3], 4)
    months_each = np.select([stamps["parts"] == 2, np.isin(stamps["parts"], (4, ABSENT))], [6, 3], 0)
    first_month = np.where(months_each > 0, (stamps["part"] - 1) * months_each + 1, 0)
    month = np.select([kind == 4, kind == 3], [1, first_month], month)
    years = _full_years(year)
    times = calendar(years, month.astype(np.int64), np.where(kind == 0, day, 1).astype(np.int64))
    if (weekly := kind == 1).any():
        times[weekly] = week_starts(years[weekly], stamps["week"][weekly].astype(np.int64))
    times = times + clock_seconds(stamps) - _zone_shifts(stamps)

    counts = np.bincount(kind[~np.isnat(times)], minlength=len(PERIODS))
    periods = [period for period, cells in zip(PERIODS, counts, strict=True) if cells]
    period = wanted if wanted is not None and wanted in periods else PERIODS[int(counts.argmax())]
    times[kind != PERIODS.index(period)] = NO_TIME
    return Dates(times, period, periods, order, understood=int(counts.sum()))


def _zone_shifts(stamps: Stamps) -> NDArray[np.timedelta64]:
    """Times stay as written, unless their UTC offset changes within a day's data: then all take the first offset."""
    zoned = stamps["zone_hour"] != ABSENT
    if not zoned.any() or np.ptp(stamps["hour"][zoned]) == 0:
        return np.zeros(1, dtype="timedelta64[s]")
    minutes = stamps["zone"] * (stamps["zone_hour"] * 60 + np.maximum(stamps["zone_minute"], 0))
    return np.where(zoned, minutes - minutes[zoned][0], 0).astype("timedelta64[m]")


def _best_order(column: Column, stamps: Stamps, choices: Choices) -> Dates:
    """Of day first, month first and year first: the one that makes real dates of all cells, or far steadier ones."""
    open_cells = stamps["a"] != ABSENT
    if not open_cells.any():
        return _in_order(stamps, None, choices.get("period"))
    orders: list[Order] = ["ymd", "dmy", "mdy"] if (stamps["c"] != ABSENT).any() else ["dmy", "mdy"]
    chosen = [order for order in orders if order == choices.get("order")]
    readings = [_in_order(stamps, order, choices.get("period")) for order in chosen or orders]
    readings.sort(key=lambda dates: (dates.understood, _steadiness(dates.times)), reverse=True)
    best = readings[0]
    rivals = [
        other
        for other in readings[1:]
        if (other.known & ~best.known).any()
        or (
            other.understood == best.understood
            and _steadiness(other.times) * 3 > _steadiness(best.times)
            and (other.times != best.times)[best.known].any()
        )
    ]
    question = None
    if rivals:
        row = int(np.argmax((rivals[0].times != best.times) & rivals[0].known))
        options = [order for order in orders if any(order == dates.order for dates in (best, *rivals))]
        question = Question("table.which_order", "order", options, example=column[row])
    return replace(best, orders=orders, question=question)


def _steadiness(times: Times) -> float:
    """1 for times that march in even steps; near 0 for times that come in bursts or jump back and forth."""
    seconds = times[~np.isnat(times)].astype("datetime64[D]").astype(np.int64)
    spacings = np.diff(np.unique(seconds))
    if not len(spacings):
        return 1.0
    return float(np.sort(spacings)[(len(spacings) - 1) // 2] * len(spacings) / np.abs(np.diff(seconds)).sum())


def _counted_dates(column: Column) -> Dates:
    """Times written as plain numbers: Excel's days, Unix seconds or milliseconds, 240105, 24.01 or 1949.25."""
    numbers = np.nan_to_num(read_numbers(column, "point").values).clip(0, 1e15)
    whole = numbers.astype(np.int64)

    def since(start: str, seconds: NDArray[np.float64], least: float, most: float) -> Times:
        times = np.datetime64(start, "s") + np.rint(seconds.clip(0, 1e11)).astype("timedelta64[s]")
        return np.where((numbers >= least) & (numbers < most), times, NO_TIME)

    six_digits = (numbers == whole) & (whole >= 1e5) & (whole < 1e6)
    short_years = _full_years(np.where(six_digits, whole // 10_000, ABSENT).astype(np.int16))
    months = np.floor((numbers - whole) * 12 + 0.1).astype(np.int64)
    hundredths = np.rint((numbers - whole) * 100).astype(np.int64)
    # 24.01 is a month only if the others are too: seconds from a stopwatch also look like this.
    dotted = (whole < 100) & (np.isin(hundredths, range(1, 13)) | (numbers == 0)).all() & (whole > 0).any()
    # Excel's days reach past 1950 and step as a calendar does. A stopwatch's milliseconds do not.
    strides = np.diff(np.unique(numbers[numbers > 0]))
    stride = float(np.median(strides)) if len(strides) else 1
    excel = numbers.max() > 18_264 and (stride <= 32 or round(stride) in (*range(89, 93), *range(181, 185), 365, 366))
    readings: list[tuple[Times, Period]] = [
        (since("1899-12-30", np.rint(numbers * DAY / 10) * 10, LAST_YEAR, 80_000 if excel else 0), "day"),
        (since("1970-01-01", numbers, 1e8, 2e9), "day"),
        (since("1970-01-01", numbers / 1000, 1e11, 2e12), "day"),
        (calendar(short_years, whole // 100 % 100, whole % 100), "day"),
        (calendar(_full_years(np.where(dotted, whole, ABSENT).astype(np.int16)), hundredths, 1), "month"),
        (calendar(whole + months // 12, months % 12 + 1, 1), "month"),
    ]
    times, period = max(readings, key=lambda reading: np.count_nonzero(~np.isnat(reading[0])))
    return Dates(times, period, [period], understood=int(np.count_nonzero(~np.isnat(times))))
