"""The summary's predictions."""

from collections.abc import Generator

from gatelab.course.lessons.summary import lab
from gatelab.course.predictions import Outcome, prediction
from gatelab.tasks.memory import DISTANCE, STEPS


@prediction("train", distance=DISTANCE, seed=1, task="far", positions=False)
def sooner(distance: int, seed: int, task: lab.AttentionTask, positions: bool) -> Generator[None, None, Outcome]:
    runners, steps = lab.runners(distance, seed, task, positions), {}
    for name in ("attention", "lstm"):
        steps[name] = (yield from runners[name].until_passed(STEPS)) or STEPS
    return Outcome(min(steps, key=steps.__getitem__), steps)


@prediction("train", distance=10, seed=1, task="order", positions=False)
def blind(distance: int, seed: int, task: lab.AttentionTask, positions: bool) -> Generator[None, None, Outcome]:
    runner = lab.runners(distance, seed, task, positions)["attention"]
    yield from runner.run(STEPS)
    return Outcome(round(100 * runner.accuracies[STEPS]), {}, {"accuracy-attention": runner.accuracies[STEPS]})


@prediction(distance=23, seed=1, task="far", positions=False)
def squares(distance: int, seed: int, task: lab.AttentionTask, positions: bool) -> Outcome:
    pairs = lab.line_up(distance, seed, task, positions)["pairs"]
    return Outcome(pairs, {}, {"pairs": pairs})
