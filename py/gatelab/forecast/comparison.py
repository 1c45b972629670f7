"""An experiment: every combination of some settings, with several seeds, on the same target times.

The choice is made on validation. The test period then says whether the chosen one's lead is more than seeds and luck.
"""

import itertools
from collections.abc import Generator, Iterator, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import partial, reduce
from typing import Any, TypedDict, cast

import numpy as np

from gatelab.cells import CELLS, CellSpec
from gatelab.cells.custom import cell_title
from gatelab.errors import Refusal
from gatelab.forecast.defaults import complete
from gatelab.forecast.evaluation import Forecaster, evaluate
from gatelab.forecast.findings import finding, number
from gatelab.forecast.fitting import Examples, examples_of, fit, learned
from gatelab.forecast.problem import Floats, Periods, Problem, spread_out
from gatelab.forecast.settings import LIMITS, PlainSettings, Settings, Transform, check_limit
from gatelab.forecast.trend_season import tested_track
from gatelab.jobs import during, each
from gatelab.messages import Finding
from gatelab.metrics import mae
from gatelab.significance import ENOUGH_SAMPLES, LEVEL, beats_all, difference, seeds_from, spread_of
from gatelab.timeseries import CALENDAR_COLUMN, TimeSeries

MOST_VALIDATED = 2000  # windows; every test window is scored
MOST_SHARED = 16  # sets of encoded examples, each for all the cells, sizes and seeds that read the same windows


class Vary(TypedDict, total=False):
    cell: Sequence[CellSpec]
    window: list[int]
    units: list[int]
    layers: list[int]
    transform: list[Transform]
    inputs: list[list[str]]


class Trial(TypedDict):
    """One seed's MAEs."""

    seed: int
    validation: float
    test: float
    learned: bool


class Group(TypedDict):
    """One combination. `mean` and `spread` are those of the test MAE over its seeds."""

    cell: str
    window: int
    units: int
    layers: int
    transform: Transform
    inputs: list[str]
    settings: PlainSettings
    runs: list[Trial]
    mean: float
    spread: float | None
    validation: float


class EffectLevel(TypedDict):
    value: str | int | list[str]
    mean: float
    spread: float | None


class Effect(TypedDict):
    """The test MAE at each value of one setting, averaged over the others. `best` is None without a real lead."""

    setting: str
    levels: list[EffectLevel]
    best: str | int | list[str] | None


class Comparison(TypedDict):
    done: int
    total: int
    varied: list[str]
    samples: int
    groups: list[Group]
    chosen: Group | None
    winner: Group | None
    baselines: dict[str, float]
    effects: list[Effect]
    findings: list[Finding]


@dataclass
class Entrant:
    """A group while it runs."""

    asked: dict[str, Any]  # its value of each varied setting
    settings: Settings
    problem: Problem
    trials: list[Trial] = field(default_factory=list)
    errors: list[Floats] = field(default_factory=list)  # in the test period, for each seed
    diverged: int = 0  # seeds


def input_groups(names: Sequence[str]) -> list[list[str]]:
    """A category's columns are one input, as are sin and cos."""
    inputs: dict[str, list[str]] = {}
    for name in names:
        part = CALENDAR_COLUMN.fullmatch(name)
        inputs.setdefault(f"({part[2]})" if part else name.partition("=")[0], []).append(name)
    return list(inputs.values())


def input_sets(names: Sequence[str]) -> list[list[str]]:
    """No further input, each one alone, and all of them."""
    groups = input_groups(names)
    return [[], *groups, *([list(names)] if len(groups) > 1 else [])]


def compare(
    series: TimeSeries, settings: Settings | None = None, vary: Vary | None = None, seeds: int = 5
) -> Generator[Comparison | None, None, Comparison]:
    """Yields the comparison so far after every run, and None within one."""
    settings = settings or Settings()
    check_limit("seeds", seeds)
    choices = {name: _distinct(values) for name, values in cast(dict[str, list[Any]], vary or {}).items() if values}
    total = seeds * int(np.prod([len(values) for values in choices.values()], dtype=np.float64))
    if total > LIMITS["runs"][1]:
        raise Refusal("forecast.too_many_runs", runs=total, most=LIMITS["runs"][1])
    entrants = yield from _entrants(series, settings, choices)
    yield None
    problem, varied = entrants[0].problem, [name for name, values in choices.items() if len(values) > 1]
    track = yield from tested_track(problem)
    simple = {
        "last_value": problem.periods.target[problem.test],
        "trend_season": track.values(problem.test, np.array([problem.horizon]), problem.periods.never_negative)[:, 0],
    }
    baselines = {name: mae(problem.labels(problem.test), values) for name, values in simple.items()}
    shared: dict[tuple[Problem, Transform | None], tuple[Examples, Examples]] = {}

    def run_once(problem: Problem, settings: Settings) -> Generator[None, None, tuple[Trial, Floats, bool]]:
        """One seed's scores, its errors in the test period, and whether it diverged."""
        key = problem, settings.transform
        training, validation = shared.get(key) or (yield from examples_of(*key, track))
        if len(shared) < MOST_SHARED:
            shared[key] = training, validation
        yield None
        model, history = yield from during(None, fit(settings, training, validation))
        forecaster: dict[str, Forecaster] = {"network": partial(model.at_horizon, training.table)}
        errors = []
        for ends in (problem.validation, problem.test):
            errors.append((yield from during(None, evaluate(forecaster, problem, ends, model.chunk))).errors())
        validated, tested = (float(part.mean()) for part in errors)
        trial = Trial(seed=settings.seed, validation=validated, test=tested, learned=learned(model, history))
        return trial, errors[1], history.diverged

    turns = [(entrant, seed) for seed in seeds_from(settings.seed, seeds) for entrant in entrants]
    runs = each([run_once(entrant.problem, replace(entrant.settings, seed=seed)) for entrant, seed in turns])
    for (entrant, _), run in zip(turns, runs, strict=True):
        trial, errors, diverged = yield from run
        entrant.diverged += diverged
        entrant.trials.append(trial)
        entrant.errors.append(errors)
        comparison = _so_far(entrants, varied, total, baselines)
        yield comparison
    return comparison


def _distinct(values: list[Any]) -> list[Any]:
    return [value for index, value in enumerate(values) if value not in values[:index]]


def _entrants(
    series: TimeSeries, settings: Settings, choices: dict[str, list[Any]]
) -> Generator[None, None, list[Entrant]]:
    """Each combination, with the validation and test windows that all of them can read."""
    entrants, tables = [], dict[tuple[str, ...], Periods]()
    for values in itertools.product(*choices.values()):
        asked = dict(zip(choices, values, strict=True))
        names = (series.name, *asked.get("inputs", list(series.columns)[1:]))
        if not set(names) <= set(series.columns):
            raise Refusal("forecast.other_columns", columns=", ".join(names))
        if names not in tables:
            tables[names] = Periods(replace(series, columns={name: series.columns[name] for name in names}))
        own = replace(settings, **{name: value for name, value in asked.items() if name != "inputs"})
        if own.window is None:  # the same for all, or it would vary unseen with the inputs
            settings = replace(settings, window=complete(own, Periods(series)).window)
            own = replace(own, window=settings.window)
        own = complete(own, tables[names])
        entrants.append(Entrant(asked, own, Problem.of(tables[names], own.window or 0, own.horizon)))
        yield None
    validation, test = (
        reduce(np.intersect1d, (getattr(entrant.problem, period) for entrant in entrants))
        for period in ("validation", "test")
    )
    if len(validation) == 0 or len(test) == 0:
        raise Refusal("forecast.nothing_shared")
    validation, shared = spread_out(validation, MOST_VALIDATED), dict[tuple[Periods, int], Problem]()
    for entrant in entrants:
        problem = replace(entrant.problem, validation=validation, test=test)
        entrant.problem = shared.setdefault((problem.periods, problem.window), problem)
    return entrants


def _named(value: Any) -> Any:
    """A setting's value, with a cell of the user's own by its name."""
    return value["name"] if isinstance(value, dict) else value


def _group(entrant: Entrant) -> Group:
    settings, tests = entrant.settings, [trial["test"] for trial in entrant.trials]
    assert settings.window and settings.transform
    return Group(
        cell=_named(settings.cell),
        window=settings.window,
        units=settings.units,
        layers=settings.layers,
        transform=settings.transform,
        inputs=list(entrant.problem.periods.series.columns)[1:],
        settings=cast(PlainSettings, asdict(settings)),
        runs=list(entrant.trials),
        mean=sum(tests) / len(tests),
        spread=spread_of(tests),
        validation=sum(trial["validation"] for trial in entrant.trials) / len(tests),
    )


@dataclass(frozen=True)
class Pool:
    """Some groups as one: for each seed that all have run, the mean of their errors."""

    validation: float
    errors: Floats  # (seeds, test samples)
    learned: bool
    mean: float  # of the test MAE over every finished run, as the table of groups has it

    @classmethod
    def of(cls, entrants: list[Entrant], seeds: int) -> "Pool":
        trials = [trial for entrant in entrants for trial in entrant.trials[:seeds]]
        errors = np.mean([entrant.errors[:seeds] for entrant in entrants], axis=0)
        return cls(
            sum(trial["validation"] for trial in trials) / len(trials),
            errors,
            any(trial["learned"] for trial in trials),
            sum(_group(entrant)["mean"] for entrant in entrants) / len(entrants),
        )


def _leader(pools: list[Pool], horizon: int) -> tuple[int, bool]:
    """The one with the least validation error, and whether the test bears it out."""
    chosen = min(range(len(pools)), key=lambda index: pools[index].validation)
    decidable = pools[chosen].learned and len(pools[chosen].errors) > 1
    return chosen, decidable and beats_all(chosen, [pool.errors for pool in pools], horizon)


def _so_far(entrants: list[Entrant], varied: list[str], total: int, baselines: dict[str, float]) -> Comparison:
    groups, problem = [_group(entrant) for entrant in entrants if entrant.trials], entrants[0].problem
    done, seeds = sum(len(group["runs"]) for group in groups), min(len(entrant.trials) for entrant in entrants)
    comparison = Comparison(
        done=done,
        total=total,
        varied=varied,
        samples=len(problem.test),
        groups=groups,
        chosen=None,
        winner=None,
        baselines=baselines,
        effects=[],
        findings=[finding("compare_early")],
    )
    if seeds == 0:
        return comparison
    pools = [Pool.of([entrant], seeds) for entrant in entrants]
    index, real = _leader(pools, problem.horizon)
    comparison["chosen"], comparison["winner"] = groups[index], groups[index] if real else None
    found = [_headline(pools, real, problem, groups[index])]
    if diverged := sum(entrant.diverged for entrant in entrants):
        cells = ", ".join(_distinct([cell_title(entrant.settings.cell) for entrant in entrants if entrant.diverged]))
        found.append(finding("compare_diverged", runs=diverged, cells=cells))
    for name in varied:
        values = _distinct([entrant.asked[name] for entrant in entrants])
        levels = [Pool.of([entrant for entrant in entrants if entrant.asked[name] == value], seeds) for value in values]
        best, real = _leader(levels, problem.horizon)
        values = list(map(_named, values))
        shown = [
            EffectLevel(value=value, mean=level.mean, spread=spread_of(level.errors.mean(axis=1)))
            for value, level in zip(values, levels, strict=True)
        ]
        comparison["effects"].append(Effect(setting=name, levels=shown, best=values[best] if real else None))
        if seeds > 1 and name == "inputs":
            found += _about_inputs(values, levels, best, problem.horizon)
        elif seeds > 1 and name != "transform" and (real or len(varied) > 1):
            value = str(values[best]).upper() if values[best] in list(CELLS) else str(values[best])
            found.append(finding(f"{name}_matters", value=value) if real else finding(f"{name}_ties"))
    if varied == ["inputs"] and not comparison["winner"]:  # that an input helps says more than a tie between sets
        found.sort(key=lambda one: one["code"] != "forecast.input_better")
    comparison["findings"] = found + ([finding("compare_partial", done=done, total=total)] if done < total else [])
    return comparison


def _headline(pools: list[Pool], real: bool, problem: Problem, chosen: Group) -> Finding:
    means = [pool.mean for pool in pools]
    if not any(pool.learned for pool in pools):
        return finding("compare_untrained")
    if len(pools[0].errors) < 2:
        return finding("compare_one_seed")
    if len(pools) == 1:
        return finding("compare_seeds", mean=number(chosen["mean"]), spread=number(chosen["spread"] or 0))
    if real:
        return finding("compare_winner", mean=number(chosen["mean"]))
    few = len(problem.test) < ENOUGH_SAMPLES * problem.horizon
    least, most = number(min(means)), number(max(means))
    return finding("compare_few" if few else "compare_tie", least=least, most=most, samples=len(problem.test))


def _about_inputs(sets: list[list[str]], levels: list[Pool], chosen: int, horizon: int) -> Iterator[Finding]:
    """Each set of inputs against none. Every try is another chance for luck, so the bar rises with their number.

    It does not rise for the set that validation chose, which the test tries only once.
    """
    if [] not in sets:
        return
    without = levels[sets.index([])]
    for names, level in zip(sets, levels, strict=True):
        if names:
            tries = 1 if level is levels[chosen] else len(sets) - 1
            answer = difference(level.errors, without.errors, horizon, LEVEL / tries).answer
            told = {"inputs": ", ".join(names), "without": number(without.mean), "with": number(level.mean)}
            yield finding(f"input_{answer if answer in ('better', 'worse') else 'unclear'}", **told)
