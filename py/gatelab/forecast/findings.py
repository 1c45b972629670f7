"""What a result means, as verdicts and message codes: `forecast.no_better` and so on."""

from collections.abc import Iterator
from typing import TypedDict

import numpy as np

from gatelab.calendars import STEP_MONTHS
from gatelab.forecast.distances import Verdict
from gatelab.forecast.evaluation import Evaluation
from gatelab.forecast.fitting import History
from gatelab.forecast.future import Future
from gatelab.forecast.model import Model
from gatelab.forecast.problem import Problem
from gatelab.forecast.seasons import YEAR, clock
from gatelab.messages import Finding
from gatelab.metrics import mae

FEW_TRAINING, FEW_TEST = 50, 10
SMALL_GAIN = 0.9  # an error ratio above this
POOR_BAND = 0.65  # the share of test values held


class NetworkShare(TypedDict):
    """What the network adds to trend and season, in the test period."""

    correction: float  # its mean size
    mae_without: float
    mae_with: float


def finding(name: str, /, **values: str | float) -> Finding:
    return Finding(code=f"forecast.{name}", values=values)


def number(value: float) -> str:
    """Four digits, just as the page's tables show them."""
    text = f"{value:,.0f}" if 1e3 <= abs(value) < 1e16 else f"{value + 0.0:,.4g}"
    return text.replace("-", "−", 1) if value < 0 else text


def network_share(model: Model, test: Evaluation) -> NetworkShare | None:
    if model.trend_season is None:
        return None
    return NetworkShare(
        correction=mae(test.forecasts["trend_season"], test.forecasts["network"]),
        mae_without=float(test.errors("trend_season").mean()),
        mae_with=float(test.errors().mean()),
    )


def about_verdicts(judged: dict[str, Verdict], horizon: int, validated: bool) -> Iterator[Finding]:
    """The verdict against the last value comes first."""
    last, simple = judged["last_value"], judged["best_simple"]
    answer, ratio, samples = last["answer"], last["ratio"], last["samples"]
    if ratio is None:
        yield finding("flat_test")
        return
    if answer in ("better", "worse"):
        yield finding(answer, ratio=times(ratio))
        if answer == "better" and ratio > SMALL_GAIN:
            yield finding("small_gain", percent=round(100 * (1 - ratio)))
    else:
        promising = ratio < SMALL_GAIN and samples >= 3 * FEW_TEST * horizon
        yield finding("maybe_better" if promising else "no_better", ratio=times(ratio))
        yield finding("few_samples" if answer == "too_few" else "too_close", samples=samples)
    yield finding("best_on_validation" if validated else "best_in_test", method=simple["against"])
    if simple["against"] != "last_value" and simple["ratio"] is not None:
        yield finding(f"simple_{simple['answer'].removeprefix('too_')}", ratio=times(simple["ratio"]))


def times(ratio: float) -> str:
    return f"{ratio:,.2f}" if ratio >= 0.01 else f"{ratio:.1g}"


def about_scores(model: Model, test: Evaluation, judged: dict[str, Verdict], learned: bool) -> Iterator[Finding]:
    share = network_share(model, test)
    if not learned:
        yield finding("untrained" if share else "untrained_alone")
    elif share:
        yield finding("share", **{name: number(value) for name, value in share.items()})  # type: ignore[arg-type]
    errors = {name: test.scores(name)["mae"] for name in test.forecasts}
    best = min(errors, key=lambda name: errors[name])
    if best in ("seasonal", "linear", "median"):
        yield finding(f"{best}_wins")
    if unknown := int(np.isnan(test.forecasts.get("seasonal", test.actual)).sum()):
        yield finding("seasonal_partly", count=len(test.actual) - unknown, samples=len(test.actual))
    copies = mae(test.last, test.forecasts["network"]) < 0.5 * errors["network"]
    if copies and judged["last_value"]["answer"] != "better":
        yield finding("delayed_copy")


def about_training(history: History) -> Iterator[Finding]:
    if history.diverged:
        yield finding("diverged", step=history.best_step)
    elif history.best_step:
        best = next(check for check in history.checks if check["step"] == history.best_step)
        later = [check for check in history.checks if check["step"] > history.best_step][-5:]
        if later and all(c["validation"] > 1.1 * best["validation"] and c["train"] < best["train"] for c in later):
            yield finding("overfitted", step=history.best_step)


def about_loading(model: Model, problem: Problem) -> Iterator[Finding]:
    theirs, ours = model.preparation, problem.periods.series.preparation
    months = [", ".join(map(str, steps.get("months", []))) or "1–12" for steps in (theirs, ours)]
    if model.origin and months[0] != months[1]:
        yield finding("other_months", trained=months[0], given=months[1])
    if "every" in theirs and "every" in ours and theirs.get("take", "mean") != ours.get("take", "mean"):
        yield finding("other_take")
    if problem.periods.split.test.start:
        yield finding("own_data", rows=problem.periods.split.test.start)
    else:
        yield finding("ready_made")
    if model.origin is None:
        yield finding("step_unknown")


def about_data(problem: Problem, test: Evaluation) -> Iterator[Finding]:
    if len(problem.train) and (len(problem.train) < FEW_TRAINING or len(problem.test) < FEW_TEST):
        yield finding("little_data", train=len(problem.train), test=len(problem.test))
    if problem.left_out:
        yield finding("left_out", count=problem.left_out)
    if test.often_flat:
        yield finding("often_flat", percent=round(100 * float(np.mean(test.actual == test.last))))
    sizes, name = np.abs(test.actual), problem.periods.series.name
    if zeros := int(np.sum(sizes == 0)):
        yield finding("mape_undefined", count=zeros)
    elif np.nanmin(problem.periods.target) < 0 or sizes.min() < 0.05 * sizes.mean() or "°C" in name or "℃" in name:
        yield finding("mape_unsuitable")


def misses_the_year(model: Model, problem: Problem, future: Future) -> bool:
    """Whether the forecast goes on for over a month, from data too short to have shown a yearly season twice."""
    series, method = problem.periods.series, model.trend_season
    if series.times is None or series.step == "year":
        return False
    year, times = 12 if series.step in STEP_MONTHS else YEAR, clock(series, len(future.leads))
    if future.refitted:
        unknown = times[len(series) - 1] - times[0] < 1.9 * year
    else:
        unknown = method is not None and all(cycle.period != year for cycle in method.cycles)
        unknown &= model.origin is not None and model.origin["rows"] * model.origin["tick"] < 2.4 * year
    return bool(unknown and times[-1] - times[len(series) - 1] > year / 11)


def about_future(model: Model, problem: Problem, future: Future, asked: int) -> Iterator[Finding]:
    ahead, reach = len(future.leads), future.network_reach
    if ahead == 0:
        yield finding("no_future")
        return
    if misses_the_year(model, problem, future):
        yield finding("no_year")
    yield finding("future_refitted" if future.refitted else "future_own")
    if ahead < asked:
        yield finding("future_ends", steps=ahead)
    if reach == 0:
        yield finding("future_gap" if problem.periods.history[-1] < problem.window else "future_baseline")
    elif model.trend_season is None:
        yield finding("future_alone", steps=reach)
    else:
        size = mae(future.baseline[:reach], future.values[:reach])
        yield finding("future_corrected", steps=reach, correction=number(size))
    if 0 < reach < ahead:
        yield finding("future_rest", steps=reach)
    if future.band_reach == 0:
        yield finding("no_band")
    elif future.band_reach < ahead:
        yield finding("band_ends", steps=future.band_reach, ahead=ahead)
    if future.band and future.band_reach:
        if future.band.checked:
            held = future.band.held / future.band.checked
            name = "band_poor" if held < POOR_BAND else "band_held"
            yield finding(name, percent=round(100 * held), count=f"{future.band.checked:,}")
        else:
            yield finding("band_untried")
