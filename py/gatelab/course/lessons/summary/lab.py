"""The summary: the three cells on one sentence, and self-attention in the memory race."""

from collections.abc import Generator
from typing import Literal, TypedDict, cast

import numpy as np

from gatelab.attention import AttentionNetwork
from gatelab.cells import CELLS
from gatelab.course.bridge import exposed
from gatelab.course.race import lab as race
from gatelab.course.race.lab import RaceScore
from gatelab.course.stepper import hand_set
from gatelab.course.stepper.walk import Walk, walk
from gatelab.tasks import memory
from gatelab.tasks.memory import Contestant, Runner

AttentionTask = Literal["far", "order"]
SHOWN = 1  # the test sentence that is drawn


class CellColumn(TypedDict):
    walk: Walk
    left: list[float | None]  # after each step, the share that remains of what the mark did; None before the mark


class CellColumns(TypedDict):
    mark: int
    columns: list[CellColumn]


class AttentionScore(RaceScore):
    shares: list[float]  # for each word, the most that any head of the last word gives it


class AttentionRace(TypedDict):
    scores: list[AttentionScore]


class AttentionLineUp(TypedDict):
    score: AttentionScore
    pass_mark: float
    sentence: list[int]
    openers: list[int]
    pairs: int  # that attention scores when every position asks


@exposed
def compare(characters: list[str]) -> CellColumns:
    """The hand-set cells of lessons 5 and 6. The sentence needs a character worth marking."""
    [mark] = hand_set.first_worth_marking(characters)
    marked, unmarked = hand_set.encode(characters, [mark]), hand_set.encode(characters, [])
    columns: list[CellColumn] = []
    for name in CELLS:
        cell = CELLS[name].from_weights(**hand_set.weights(name))
        with_mark, without = (getattr(cell.run(xs), cell.state_names[-1])[:, 0] for xs in (marked, unmarked))
        effect = np.abs(with_mark - without)
        left = [None] * mark + (effect[mark:] / effect[mark]).tolist()
        columns.append({"walk": walk(cell, marked, characters), "left": left})
    return {"mark": mark, "columns": columns}


def runners(distance: int, seed: int, task: AttentionTask, positions: bool) -> dict[str, Runner]:
    rules = race.usual_rules(distance, seed)
    race.check(rules)
    networks: dict[str, Contestant] = {
        "attention": AttentionNetwork(memory.WORDS, 2, memory.UNITS, positions=positions, seed=seed),
        "lstm": race.untrained("lstm", rules),
        "rnn": race.untrained("rnn", rules),
    }
    place: memory.Openers = "both" if task == "order" else "anywhere"
    return {name: Runner(network, distance, seed, place) for name, network in networks.items()}


def _with_shares(score: RaceScore, runner: Runner) -> AttentionScore:
    attended = cast(AttentionNetwork, runner.network).read(runner.test[SHOWN, None]).attended
    return {**score, "shares": attended.shares[0, :, 0].max(axis=0).astype(float).round(3).tolist()}


@exposed
def line_up(distance: int, seed: int, task: AttentionTask, positions: bool) -> AttentionLineUp:
    racing = runners(distance, seed, task, positions)
    sentence = racing["attention"].test[SHOWN]
    network = cast(AttentionNetwork, racing["attention"].network)
    return {
        "score": _with_shares(race.score(racing, 0), racing["attention"]),
        "pass_mark": memory.PASS_MARK,
        "sentence": sentence.tolist(),
        "openers": np.flatnonzero(sentence <= memory.JOKINGLY).tolist(),
        "pairs": network.attention.attend(network.read(sentence[None]).x).shares[0, 0].size,
    }


@exposed
def race_attention(
    distance: int, seed: int, task: AttentionTask, positions: bool
) -> Generator[AttentionScore | None, None, AttentionRace]:
    racing, scores = runners(distance, seed, task, positions), []
    for score in race.side_by_side(racing, memory.STEPS):
        if score:
            scores.append(_with_shares(score, racing["attention"]))
        yield score and scores[-1]
    return {"scores": scores}
