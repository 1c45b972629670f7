"""The cells on one split, with several seeds: is the best one's lead more than luck?"""

from collections.abc import Generator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple, NotRequired, TypedDict

import numpy as np

from gatelab.cells import CELLS, CellSpec
from gatelab.cells.custom import cell_title, checked_cell
from gatelab.classify.examples import Examples, Floats
from gatelab.classify.fitting import AccuracyPoint, fit_baselines
from gatelab.classify.labels import finding
from gatelab.classify.problem import prepare
from gatelab.classify.run import SCORING, Result, solve
from gatelab.classify.scoring import Accuracy, ClassifierSummary, percent
from gatelab.classify.settings import Settings, check_limit
from gatelab.jobs import PREPARING, Phase, during, each, relayed
from gatelab.messages import Finding
from gatelab.significance import beats_all, difference, seeds_from, spread_of


class CellScores(TypedDict):
    cell: CellSpec
    accuracies: list[float]  # of the network alone, in the test, for each seed
    validation: NotRequired[float]
    mean: float
    spread: float | None


class CellComparison(TypedDict):
    groups: list[CellScores]
    done: NotRequired[int]
    total: NotRequired[int]
    winner: CellSpec | None
    baselines: dict[str, Accuracy]
    findings: list[Finding]


class CellProgress(TypedDict):
    cell: CellSpec
    run: int  # from 0
    runs: int
    progress: AccuracyPoint | Phase
    so_far: NotRequired[CellComparison]  # after each run


class Trial(NamedTuple):
    summary: ClassifierSummary
    losses: Floats


@dataclass(frozen=True, eq=False)
class Comparison:
    summary: CellComparison


def compare(
    examples: Examples,
    settings: Settings | None = None,
    cells: Sequence[CellSpec] = (),
    seeds: int = 1,
    test: Examples | None = None,
) -> Generator[CellProgress, None, Comparison]:
    settings = settings or Settings()
    check_limit("seeds", seeds)
    runs: dict[CellSpec, list[Trial]] = {checked_cell(cell): [] for cell in cells or CELLS}
    plan = [replace(settings, cell=cell, seed=seed) for seed in seeds_from(settings.seed, seeds) for cell in runs]

    def told(run: int, progress: AccuracyPoint | Phase | None) -> CellProgress:
        return CellProgress(cell=plan[run].cell, run=run, runs=len(plan), progress=progress or SCORING)

    problem = yield from during(told(0, PREPARING), prepare(examples, settings, test))
    baselines = yield from during(told(0, PREPARING), fit_baselines(problem))
    for run, job in enumerate(each([_trial(solve(problem, own, baselines)) for own in plan])):
        runs[plan[run].cell].append((yield from relayed(job, partial(told, run))))
        summary = _judged({cell: trials for cell, trials in runs.items() if trials}, len(plan))
        yield {**told(run, SCORING), "so_far": summary}
    return Comparison(summary)


def _trial(job: Generator[AccuracyPoint | Phase, None, Result]) -> Generator[AccuracyPoint | Phase, None, Trial]:
    """Without the model, which need not travel between workers."""
    result = yield from job
    return Trial(result.summary, result.losses)


def _judged(runs: dict[CellSpec, list[Trial]], total: int) -> CellComparison:
    """The choice is made on validation, and the test says whether its lead is real."""
    groups = []
    for cell, results in runs.items():
        summaries = [result.summary for result in results]
        scores = [summary.get("alone", summary["test"])["accuracy"] for summary in summaries]
        validation = float(np.mean([max(point["validation"] for point in one["curve"]) for one in summaries]))
        mean, spread = float(np.mean(scores)), spread_of(scores)
        groups.append(CellScores(cell=cell, accuracies=scores, validation=validation, mean=mean, spread=spread))
    losses = [np.array([result.losses for result in results]) for results in runs.values()]
    first, chosen = next(iter(runs.values()))[0], int(np.argmax([group["validation"] for group in groups]))
    best, means = groups[chosen], [group["mean"] for group in groups]
    one_seed = min(map(len, losses)) == 1
    real = beats_all(chosen, losses)
    behind = [
        cell_title(group["cell"])
        for group, theirs in zip(groups, losses, strict=True)
        if difference(losses[chosen], theirs).answer == "better"
    ]
    told = {"cell": cell_title(best["cell"]), "accuracy": percent(best["mean"]), "behind": ", ".join(behind)}
    if behind:
        found = [finding("cell_wins" if real else "cells_behind", **told)]
    else:
        found = [finding("cells_tie", least=percent(min(means)), most=percent(max(means)))] * (len(groups) > 1)
    return CellComparison(
        groups=groups,
        done=sum(map(len, losses)),
        total=total,
        winner=best["cell"] if real and not one_seed else None,
        baselines=first.summary["baselines"],
        findings=found + [finding("one_seed")] * one_seed + [finding("cells_alone")] * ("alone" in first.summary),
    )
