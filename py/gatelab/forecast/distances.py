"""The test error against the distance ahead, for the model and for each method without a network."""

import math
from collections.abc import Generator
from dataclasses import dataclass
from typing import TypedDict

import numpy as np

from gatelab.forecast.encoding import Encoded
from gatelab.forecast.evaluation import Evaluation, defined, seasonal
from gatelab.forecast.model import Model
from gatelab.forecast.problem import Floats, Problem, Rows, spread_out
from gatelab.forecast.trend_season import Track
from gatelab.significance import FEWEST_SAMPLES, Answer, difference

EVERY_LEAD = 48  # further ones are a fifth apart
MOST_ORIGINS = 1500


class Verdict(TypedDict):
    against: str  # a baseline's name
    answer: Answer
    ratio: float | None  # of the test MAEs
    p: float | None
    samples: int


class DistanceErrors(TypedDict):
    leads: list[int]
    mae: dict[str, list[float | None]]


@dataclass(frozen=True)
class Distance:
    """The absolute errors at one lead, by method, in time order."""

    test: dict[str, Floats]
    validation: dict[str, Floats]  # the test's again for a loaded model, which is stricter
    overlap: int  # how many neighbouring forecasts share their luck

    def against(self, name: str) -> Verdict:
        known = ~np.isnan(self.test[name])
        ours, theirs = self.test["network"][known], self.test[name][known]
        answer, p = difference(ours, theirs, self.overlap)
        ratio = float(ours.mean() / theirs.mean()) if theirs.mean() > 1e-100 else None
        return Verdict(against=name, answer=answer, ratio=ratio, p=p, samples=len(ours))

    def best(self, *but: str) -> str:
        """The baseline with the least validation error."""
        rivals = {name: _mean(errors) for name, errors in self.validation.items()}
        names = [name for name in rivals if name not in ("network", *but) and _mean(self.test[name]) >= 0]
        return min(names, key=lambda name: rivals[name] if rivals[name] >= 0 else math.inf)


def curves(distances: dict[int, Distance]) -> DistanceErrors:
    names = [name for name in distances[min(distances)].test if name != "linear"]
    mae = {name: [defined(_mean(at.test.get(name))) for at in distances.values()] for name in names}
    return DistanceErrors(leads=list(distances), mae=mae)


def by_distance(
    model: Model,
    table: Encoded,
    problem: Problem,
    season: int | None,
    track: Track | None,
    validation: Evaluation | None,
    test: Evaluation,
) -> Generator[None, None, dict[int, Distance]]:
    """By lead, from origins that training never saw. The horizon's are the errors of the table of scores."""
    periods, split = problem.periods, problem.periods.split
    furthest = len(split.validation) or min(len(split.test) // 2, len(split.test) if track else model.reach)
    leads = _leads(furthest)
    first = (split.validation or split.test).start - 1
    readable = np.flatnonzero(periods.history[:-1] >= model.window)
    readable = readable[readable >= first]
    origins = spread_out(readable, MOST_ORIGINS)

    made = {"network": (yield from model.forecasts(table, periods, origins, leads))}
    made["last_value"] = periods.target[origins, None]
    if season and "seasonal" in test.forecasts:
        yield None
        season_ago = seasonal(periods, season)
        made["seasonal"] = np.column_stack([season_ago(origins, lead) for lead in leads.tolist()])
    if "median" in test.forecasts:
        made["median"] = test.forecasts["median"][:1]
    if track:
        yield None
        made["trend_season"] = track.values(origins, leads, model.never_negative)
        made["network"] = np.where(np.isnan(made["network"]), made["trend_season"], made["network"])
    actual = periods.later(origins, leads)
    errors = {name: np.abs(actual - values) for name, values in made.items()}

    parts = ({name: part.errors(name) for name in part.forecasts} for part in (test, validation or test))
    found = {problem.horizon: Distance(next(parts), next(parts), problem.horizon)}
    for index, lead in enumerate(leads.tolist()):
        known, tested = ~np.isnan(errors["network"][:, index]), origins + lead >= split.test.start
        if lead != problem.horizon and np.sum(known & tested) >= FEWEST_SAMPLES:
            # Near the validation period's length, too few of its values are left to choose on.
            earlier = ~tested if np.sum(known & ~tested) >= FEWEST_SAMPLES else tested
            parts = ({name: e[known & rows, index] for name, e in errors.items()} for rows in (tested, earlier))
            found[lead] = Distance(next(parts), next(parts), math.ceil(lead * len(origins) / len(readable)))
    return dict(sorted(found.items()))


def _leads(furthest: int) -> Rows:
    further = EVERY_LEAD * 1.2 ** np.arange(1, 35)
    leads = np.concatenate([np.arange(1, EVERY_LEAD + 1), further.astype(np.intp)])
    return leads[leads <= max(furthest, 1)]


def _mean(errors: Floats | None) -> float:
    return math.nan if errors is None or np.isnan(errors).all() else float(np.nanmean(errors))
