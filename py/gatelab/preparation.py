"""The steps from a file's series to the one that a question is about, as plain data. `tables.prepare` takes them."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, Literal, TypedDict, cast, get_args

import numpy as np

from gatelab.errors import Refusal
from gatelab.messages import Finding

Every = Literal["hour", "day", "week", "month", "quarter", "year"]
Take = Literal["mean", "sum", "max", "min"]
Stations = Literal["mean", "sum"]
CalendarInput = Literal["weekday", "hour", "month"]

WRITTEN_TIME = re.compile(r"(\d{4})(?:[-./ ]*(\d\d?)(?:[-./ ]*(\d\d?)\.?(?:[T ](\d\d(?::\d\d){0,2}))?)?)?", re.ASCII)


class Preparation(TypedDict, total=False):
    """The steps are taken in this order, and each can be removed alone."""

    stations: Stations  # one series from all stations
    outliers: Literal["missing"]  # leave out values that are far out of line
    absent: Literal["zero"]  # a time without a row means 0
    start: str  # 2020, 2020-03 or 2020-03-05; a row's number where there are no times
    end: str  # the same, and included whole
    months: list[int]
    every: Every
    take: Take  # the mean unless given
    join: str  # the second file's name
    calendar: list[CalendarInput]


class PreparationStep(Finding):
    """Removing `keys` from the preparation undoes the step."""

    keys: list[str]


def preparation_in(choices: Mapping[str, Any]) -> Preparation:
    """The steps among a file's choices, or in a stored file. A Refusal, which is a ValueError, names a wrong one."""
    steps = {key: choices[key] for key in Preparation.__annotations__ if choices.get(key) not in (None, "", [])}
    allowed: dict[str, tuple[object, ...]] = {
        "stations": get_args(Stations),
        "outliers": ("missing",),
        "absent": ("zero",),
        "every": get_args(Every),
        "take": get_args(Take),
    }
    listed: dict[str, tuple[object, ...]] = {"months": tuple(range(1, 13)), "calendar": get_args(CalendarInput)}
    for key, value in steps.items():
        if key in listed:
            if not isinstance(value, list) or any(item not in listed[key] for item in value):
                raise Refusal("prepare.bad_months" if key == "months" else "prepare.bad_step", step=key)
            steps[key] = [item for item in listed[key] if item in value]
        elif value not in allowed[key] if key in allowed else not isinstance(value, str):
            raise Refusal("prepare.bad_step", step=key)
    if "take" in steps and "every" not in steps:
        raise Refusal("prepare.take_needs_every")
    return cast(Preparation, steps)


def steps_of(preparation: Preparation) -> list[PreparationStep]:
    """The steps in order, to be worded by `messages.word` or the page's `wordCode`."""
    steps: list[PreparationStep] = []

    def add(code: str, *keys: str, **values: str | float) -> None:
        steps.append(PreparationStep(code=f"prepare.{code}", values=values, keys=list(keys)))

    if stations := preparation.get("stations"):
        add(f"stations_{stations}", "stations")
    if "outliers" in preparation:
        add("outliers", "outliers")
    if "absent" in preparation:
        add("absent", "absent")
    start, end = (preparation.get("start", "").replace("T", " "), preparation.get("end", "").replace("T", " "))
    if start or end:
        add("range" if start and end else "start" if start else "end", "start", "end", start=start, end=end)
    if months := preparation.get("months"):
        add("months", "months", months=", ".join(map(str, months)))
    if every := preparation.get("every"):
        add(f"{every}_{preparation.get('take', 'mean')}", "every", "take")
    if name := preparation.get("join"):
        add("join", "join", name=name)
    if parts := preparation.get("calendar"):
        add(f"calendar_{'_'.join(parts)}", "calendar")
    return steps


def months_after_new_year(months: Sequence[int]) -> int:
    """The 2 of a winter that runs from December to February: those months go with the year before."""
    return next((month - 1 for month in range(1, 13) if month not in months), 0) if 12 in months else 0


def period_named(text: str) -> tuple[np.datetime64, np.datetime64]:
    """The first second of a year, month, day or time as a user writes it, and the first second after it."""
    if match := WRITTEN_TIME.fullmatch(re.sub("[년월일]", " ", text).strip()):
        date = "-".join(figure.zfill(2) for figure in match.groups()[:3] if figure)
        try:
            period = np.datetime64(f"{date}T{match[4]}" if match[4] else date)
        except ValueError:
            pass
        else:
            unit = np.timedelta64(1, cast(Literal["D"], np.datetime_data(period.dtype)[0]))
            return period.astype("datetime64[s]"), (period + unit).astype("datetime64[s]")
    raise Refusal("prepare.bad_time", text=text[:40])
