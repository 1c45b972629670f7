"""One rule for all data. Each choice here sees the training and validation periods alone."""

from dataclasses import replace

import numpy as np

from gatelab.autocorrelation import autocorrelation
from gatelab.errors import Refusal
from gatelab.forecast.logarithm import changes_in_logs
from gatelab.forecast.problem import RECENT, Periods
from gatelab.forecast.settings import Settings, Transform

USUAL_WINDOW = 14
CORRECTING_STEPS = (250, 750)  # one for every eight training rows, within these
MOST_STEPS = 1200
STEP_BUDGET = 17_000  # steps × window, which keeps a network that forecasts alone to a few seconds


def complete(settings: Settings, periods: Periods) -> Settings:
    """Fill in whatever the user left open."""
    target = periods.before_test[:, 0]
    if np.nanmin(target) == np.nanmax(target):
        raise Refusal("forecast.constant", value=f"{np.nanmin(target):g}")
    window = settings.window or choose_window(periods, settings.horizon)
    transform = choose_transform(periods) if settings.transform == "alone" else settings.transform or "trend_season"
    if transform == "log_change" and np.nanmin(target) <= 0:
        raise Refusal("forecast.log_needs_positive")
    if transform == "trend_season":
        steps = int(np.clip(len(periods.split.train) // 200 * 25, *CORRECTING_STEPS))
    else:
        steps = max(400, min(MOST_STEPS, STEP_BUDGET // window))
    return replace(settings, window=window, transform=transform, steps=settings.steps or steps)


def baseline_season(periods: Periods) -> int | None:
    """The season found in the values, else a year of days if the training period holds one, else the calendar's."""
    training = len(periods.split.train) or len(periods.values) // 2
    series = periods.series
    year = series.calendar.year_steps if series.calendar and series.step == "day" else training
    calendar = year if training > year else series.season
    return periods.found_season or (calendar if calendar and calendar < training else None)


def choose_window(periods: Periods, horizon: int) -> int:
    """Whole seasons plus the value that starts them, shortened until enough windows remain."""
    season = periods.found_season
    wanted = season * -(-12 // season) + 1 if season else USUAL_WINDOW
    parts = periods.split[:2]
    most = [len(periods.ends(part, 1, horizon)) for part in parts]
    for window in range(wanted, 2, -1):
        if all(2 * len(periods.ends(part, window, horizon)) > count for part, count in zip(parts, most, strict=True)):
            return window
    return 2


def wanders(periods: Periods, column: int) -> bool:
    """Whether a column's level moves about: it follows its last value closely, or leaves its training range."""
    values = periods.before_test[:, column]
    train, later = (part[~np.isnan(part)] for part in np.split(values, [periods.split.train.stop]))
    outside = np.sum((later < train.min()) | (later > train.max()))
    return bool(outside > 0.1 * len(later) or autocorrelation(values[-RECENT:], 1) > 0.8)


def choose_transform(periods: Periods) -> Transform:
    if not wanders(periods, 0):
        return "plain"
    target = periods.before_test[:, 0]
    return "log_change" if changes_in_logs(target[~np.isnan(target)]) < 0.97 else "change"
