"""One rule for all data. Each choice here sees the training and validation periods alone."""

from dataclasses import replace

import numpy as np

from gatelab.errors import Refusal
from gatelab.forecast.encoding import Encoding
from gatelab.forecast.problem import Floats, Periods, Problem
from gatelab.forecast.settings import Settings, Transform

USUAL_WINDOW = 14
LONGEST_SEASON = 60
MOST_STEPS = 1200
STEP_BUDGET = 17_000  # steps × window, which keeps a default run to a few seconds
RECENT = 5000  # values that are enough to judge a series by


def complete(settings: Settings, periods: Periods) -> Settings:
    """Fill in whatever the user left open."""
    target = periods.before_test[:, 0]
    if np.nanmin(target) == np.nanmax(target):
        raise Refusal("forecast.constant", value=f"{np.nanmin(target):g}")
    window = settings.window or choose_window(periods, settings.horizon)
    transform = settings.transform or choose_transform(periods)
    if transform == "log_change" and np.nanmin(target) <= 0:
        raise Refusal("forecast.log_needs_positive")
    steps = settings.steps or max(400, min(MOST_STEPS, STEP_BUDGET // window))
    return replace(settings, window=window, transform=transform, steps=steps)


def fit_encoding(problem: Problem, transform: Transform | None) -> Encoding:
    periods, ends = problem.periods, problem.sample(problem.train, RECENT)
    further = [transform != "plain" and wanders(periods, column) for column in range(1, periods.values.shape[1])]
    floor = float(np.nanmin(periods.target[: periods.split.train.stop])) / 2 if transform == "log_change" else None
    return Encoding.fit(problem.windows(ends), problem.labels(ends), np.array([transform != "plain", *further]), floor)


def autocorrelation(values: Floats, lag: int) -> float:
    """The correlation of the values with themselves `lag` steps earlier, over the pairs that are known."""
    pairs = np.array([values[lag:], values[:-lag]])
    pairs = pairs[:, ~np.isnan(pairs).any(axis=0)]
    if pairs.shape[1] < 3:
        return 0.0
    now, before = pairs - pairs.mean(axis=1, keepdims=True)
    size = np.linalg.norm(now) * np.linalg.norm(before)
    return float(now @ before / size) if size else 0.0


def repeats(values: Floats, peak: float, trough: float) -> list[int]:
    """The lags at which the autocorrelation has its highest peaks, above `peak`, and then falls below `trough`."""
    longest = min(LONGEST_SEASON, len(values) // 3)
    likeness = [1.0] + [autocorrelation(values, lag) for lag in range(1, 2 * longest)]
    peaks = [
        lag
        for lag in range(2, longest + 1)
        if likeness[lag] >= max(peak, likeness[lag - 1], likeness[lag + 1]) and min(likeness[lag : 2 * lag]) < trough
    ]
    return [lag for lag in peaks if likeness[lag] >= 0.85 * max(likeness[other] for other in peaks)]


def find_season(periods: Periods) -> int | None:
    """The values less their straight trend show a season under noise; the changes show one under a wandering level."""
    values = periods.before_test[-RECENT:, 0]
    beyond_chance = float(np.clip(4 / np.sqrt(len(values)), 0.2, 0.5))
    known = np.flatnonzero(~np.isnan(values))
    slope = np.polyfit(known, values[known], 1)[0] if len(known) > 2 else 0
    lags = repeats(values - slope * np.arange(len(values)), 0.5, -0.25) or repeats(np.diff(values), beyond_chance, 0.05)
    # A season's multiples repeat as well as it does, so the shortest lag is the season, unless the calendar says.
    return periods.series.season if periods.series.season in lags else min(lags, default=None)


def baseline_season(periods: Periods) -> int | None:
    """The season found in the values, else a year of days if the training period holds one, else the calendar's."""
    training = len(periods.split.train)
    calendar = 365 if periods.series.step == "day" and training > 365 else periods.series.season
    return find_season(periods) or (calendar if calendar and calendar < training else None)


def choose_window(periods: Periods, horizon: int) -> int:
    """Whole seasons plus the value that starts them, shortened until enough windows remain."""
    season = find_season(periods)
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
    if np.nanmin(target) <= 0:
        return "change"
    # Box and Cox's comparison: logs suit a series whose changes, brought back to its typical level, get smaller.
    logs = np.log(target)
    in_logs = np.nansum(np.abs(np.diff(logs))) * np.exp(np.nanmean(logs))
    return "log_change" if in_logs < 0.97 * np.nansum(np.abs(np.diff(target))) else "change"
