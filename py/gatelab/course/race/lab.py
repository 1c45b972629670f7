"""The race of the three cells, and the parts from which a lesson builds one with further contestants."""

from collections.abc import Callable, Generator, Mapping
from statistics import median
from typing import TypedDict, get_args

import numpy as np

from gatelab.cells import CELLS, CellName
from gatelab.course.bridge import exposed
from gatelab.course.race.commentary import comments
from gatelab.errors import Refusal
from gatelab.jobs import each
from gatelab.messages import Finding
from gatelab.networks import ManyToOne
from gatelab.networks.design import check_choice, check_count, check_range
from gatelab.tasks import memory
from gatelab.tasks.memory import Contestant, Place, Runner, StartName

SEEDS_AT_ONCE = 10
DIVERGED = -1  # in place of the step at which a contestant passed
# At distance 5 there are still 80 times as many sentences as the test takes away.
LIMITS = {"distance": (5, 100), "steps": (1, 3000), "seeds": (1, SEEDS_AT_ONCE), "seed": (0, 999_999)}

Weights = dict[str, list[list[float]] | list[float]]


class RaceRules(TypedDict):
    distance: int
    seed: int
    place: Place
    starts: dict[CellName, StartName]


class RaceScore(TypedDict):
    step: int
    accuracy: dict[str, float]
    passed_at: dict[str, int | None]


class RaceLineUp(TypedDict):
    score: RaceScore
    sentence: list[int]
    liked: bool
    pass_mark: float


class RaceResult(TypedDict):
    scores: list[RaceScore]
    weights: dict[CellName, Weights]
    comments: list[Finding]


class RaceOfSeed(TypedDict):
    seed: int
    passed_at: dict[str, int | None]
    diverged: list[str]  # the guests whose numbers overflowed, and which so did not pass


class RaceTally(TypedDict):
    passed: int
    median_step: float | None


def usual_rules(distance: int = memory.DISTANCE, seed: int = 1) -> RaceRules:
    """Every cell has PyTorch's start."""
    return {"distance": distance, "seed": seed, "place": "anywhere", "starts": dict.fromkeys(CELLS, "uniform")}


def check(rules: RaceRules, steps: int = memory.STEPS) -> None:
    for name, value in (("distance", rules["distance"]), ("seed", rules["seed"]), ("steps", steps)):
        check_count(name, value, least=0)
        check_range(name, value, *LIMITS[name])
    check_choice("place", rules["place"], get_args(Place))
    for cell in CELLS:
        check_choice(cell, rules["starts"].get(cell), get_args(StartName))


def untrained(cell: CellName, rules: RaceRules, dtype: type = np.float32) -> ManyToOne:
    return memory.untrained(cell, rules["seed"], rules["starts"][cell], rules["distance"], dtype)


def runner(network: Contestant, rules: RaceRules) -> Runner:
    return Runner(network, rules["distance"], rules["seed"], rules["place"])


def score(runners: Mapping[str, Runner], step: int) -> RaceScore:
    return {
        "step": step,
        "accuracy": {name: one.accuracies[step] for name, one in runners.items()},
        "passed_at": {name: one.passed_at for name, one in runners.items()},
    }


def side_by_side(runners: Mapping[str, Runner], steps: int) -> Generator[RaceScore | None, None, list[RaceScore]]:
    """The runners take each step in turn. Yields every score as it comes, and returns them all."""
    runs = [one.run(steps) for one in runners.values()]
    scores = [score(runners, 0)]
    yield scores[0]
    for step in range(1, steps + 1):
        for training in runs:
            yield next(training)
        if all(step in one.accuracies for one in runners.values()):
            scores.append(score(runners, step))
            yield scores[-1]
    return scores


_passes: dict[tuple[object, ...], int | None] = {}


def _key(cell: CellName, rules: RaceRules, steps: int) -> tuple[object, ...]:
    return cell, rules["starts"][cell], rules["distance"], rules["seed"], rules["place"], steps


def passing_step(cell: CellName, rules: RaceRules, steps: int) -> Generator[None, None, int | None]:
    """Trains only until the cell passes, and only once, since a seed fixes the run."""
    key = _key(cell, rules, steps)
    if key not in _passes:
        _passes[key] = yield from runner(untrained(cell, rules), rules).until_passed(steps)
    return _passes[key]


def over_seeds(
    rules: RaceRules, steps: int, guests: Mapping[str, Callable[[int], Contestant]]
) -> Generator[RaceOfSeed | None, None, None]:
    """Ten races, with this seed and those after it. Each of `guests` makes a further contestant from a seed."""
    check(rules, steps)
    races: list[RaceRules] = [{**rules, "seed": rules["seed"] + turn} for turn in range(SEEDS_AT_ONCE)]

    def guest_step(make: Callable[[int], Contestant], own: RaceRules) -> Generator[None, None, int | None]:
        try:
            return (yield from runner(make(own["seed"]), own).until_passed(steps))
        except Refusal as refusal:
            if refusal.code not in ("training.diverged", "network.overflow"):
                raise
            return DIVERGED

    def runs_of(own: RaceRules) -> list[Generator[None, None, int | None]]:
        return [guest_step(make, own) for make in guests.values()] + [passing_step(cell, own, steps) for cell in CELLS]

    runs = iter(each([run for own in races for run in runs_of(own)]))
    for own in races:
        passed_at: dict[str, int | None] = {}
        for name in (*guests, *CELLS):
            passed_at[name] = yield from next(runs)
        _passes.update({_key(cell, own, steps): passed_at[cell] for cell in CELLS})  # another worker may have done them
        diverged = [name for name in guests if passed_at[name] == DIVERGED]
        yield {"seed": own["seed"], "passed_at": passed_at | dict.fromkeys(diverged), "diverged": diverged}


@exposed
def line_up(rules: RaceRules) -> RaceLineUp:
    """The scores before any training, and one of the test's sentences."""
    check(rules)
    example = memory.held_out_sentences(rules["distance"], rules["seed"])[1:2]
    return {
        "score": score({cell: runner(untrained(cell, rules), rules) for cell in CELLS}, 0),
        "sentence": example[0].tolist(),
        "liked": bool(memory.meaning(example)[0] == memory.LIKED),
        "pass_mark": memory.PASS_MARK,
    }


@exposed
def run(rules: RaceRules, steps: int) -> Generator[RaceScore | None, None, RaceResult]:
    check(rules, steps)
    networks = {cell: untrained(cell, rules) for cell in CELLS}
    runners: dict[str, Runner] = {cell: runner(network, rules) for cell, network in networks.items()}
    scores = yield from side_by_side(runners, steps)
    # Six decimals halve what the notebook keeps of each race.
    weights: dict[CellName, Weights] = {
        cell: {name: array.astype(float).round(6).tolist() for name, array in network.weights().items()}
        for cell, network in networks.items()
    }
    curves = {cell: runners[cell].accuracies for cell in CELLS}
    return {"scores": scores, "weights": weights, "comments": comments(curves)}


@exposed
def survey(rules: RaceRules, steps: int) -> Generator[RaceOfSeed | None, None, None]:
    return (yield from over_seeds(rules, steps, {}))


@exposed
def tally(races: list[dict[str, int | None]]) -> dict[str, RaceTally]:
    """How often and how soon each contestant passed, from each race's `passed_at`."""
    passes = {name: [step for other in races if (step := other.get(name)) is not None] for one in races for name in one}
    return {
        name: {"passed": len(steps), "median_step": median(steps) if steps else None} for name, steps in passes.items()
    }
