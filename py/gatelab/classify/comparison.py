"""The cells on one split, with several seeds: is the best one's lead more than luck?"""

from collections.abc import Generator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TypedDict

import numpy as np

from gatelab.cells import CELLS, CellName
from gatelab.classify.examples import Examples, finding
from gatelab.classify.fitting import AccuracyPoint
from gatelab.classify.problem import prepare
from gatelab.classify.run import PREPARING, Result, solve
from gatelab.classify.scoring import Accuracy, percent
from gatelab.classify.settings import Settings, check_limit
from gatelab.jobs import Phase, during, relayed
from gatelab.messages import Finding
from gatelab.significance import beats_all, difference


class CellProgress(TypedDict):
    cell: CellName
    run: int  # from 0
    runs: int
    progress: AccuracyPoint | Phase


class CellScores(TypedDict):
    cell: CellName
    accuracies: list[float]  # in the test, for each seed
    mean: float
    spread: float | None


class CellComparison(TypedDict):
    groups: list[CellScores]
    winner: CellName | None
    baselines: dict[str, Accuracy]
    findings: list[Finding]


@dataclass(frozen=True, eq=False)
class Comparison:
    results: dict[CellName, Result]  # of the first seed
    summary: CellComparison


def compare(
    examples: Examples,
    settings: Settings | None = None,
    cells: Sequence[CellName] = (),
    seeds: int = 1,
    test: Examples | None = None,
) -> Generator[CellProgress, None, Comparison]:
    settings = settings or Settings()
    check_limit("seeds", seeds)
    runs: dict[CellName, list[Result]] = {cell: [] for cell in cells or CELLS}
    plan = [replace(settings, cell=cell, seed=(settings.seed + turn) % 2**31) for turn in range(seeds) for cell in runs]

    def told(run: int, progress: AccuracyPoint | Phase) -> CellProgress:
        return CellProgress(cell=plan[run].cell, run=run, runs=len(plan), progress=progress)

    problem = yield from during(told(0, PREPARING), prepare(examples, settings, test))
    for run, own in enumerate(plan):
        runs[own.cell].append((yield from relayed(solve(problem, own), partial(told, run))))
    return Comparison({cell: results[0] for cell, results in runs.items()}, _judged(runs))


def _judged(runs: dict[CellName, list[Result]]) -> CellComparison:
    """The choice is made on validation, and the test says whether its lead is real."""
    groups, validated = [], []
    for cell, results in runs.items():
        scores = [result.summary["test"]["accuracy"] for result in results]
        spread = float(np.std(scores, ddof=1)) if len(scores) > 1 else None
        groups.append(CellScores(cell=cell, accuracies=scores, mean=float(np.mean(scores)), spread=spread))
        validated.append(sum(max(point["validation"] for point in result.summary["curve"]) for result in results))
    losses = [np.array([result.losses for result in results]) for results in runs.values()]
    first, chosen = next(iter(runs.values()))[0], int(np.argmax(validated))
    best, means = groups[chosen], [group["mean"] for group in groups]
    one_seed = len(losses[0]) == 1
    real = beats_all(chosen, losses)
    behind = [
        group["cell"].upper()
        for group, theirs in zip(groups, losses, strict=True)
        if difference(losses[chosen], theirs).answer == "better"
    ]
    told = {"cell": best["cell"].upper(), "accuracy": percent(best["mean"]), "behind": ", ".join(behind)}
    if behind:
        found = [finding("cell_wins" if real else "cells_behind", **told)]
    else:
        found = [finding("cells_tie", least=percent(min(means)), most=percent(max(means)))] * (len(groups) > 1)
    return CellComparison(
        groups=groups,
        winner=best["cell"] if real and not one_seed else None,
        baselines=first.summary["baselines"],
        findings=found + [finding("one_seed")] * one_seed,
    )
