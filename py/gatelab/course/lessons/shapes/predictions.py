"""Lesson 8's predictions."""

from collections.abc import Generator

from gatelab.course.lessons.shapes import lab
from gatelab.course.predictions import Outcome, prediction
from gatelab.messages import Language

USUAL = {"cell": None, "layers": None, "seed": None}
Trained = tuple[lab.TaskSetup, lab.TaskCheckpoint]


def _trained(task: lab.TaskName, language: Language = "ko") -> Generator[None, None, Trained]:
    setup: lab.TaskSetup = {"task": task, "cell": "lstm", "layers": 1, "seed": 0, "text": None, "language": language}
    points = []
    for point in lab.train(setup, lab.overview(setup)["steps"]):
        points += [point] if point else []
        yield None
    return setup, points[-1]


@prediction("train", task="writing", source=None, prompt=None, temperature=0, **USUAL)
def cold(temperature: float, language: Language) -> Generator[None, None, Outcome]:
    setup, end = yield from _trained("writing", language)
    return Outcome(len({line["text"] for line in lab.write(setup, end["step"], "", temperature, 0)["lines"]}))


@prediction("train", task="spacing", **USUAL)
def directions() -> Generator[None, None, Outcome]:
    _, end = yield from _trained("spacing")
    one_way, two_way = end["score"]
    gap = "alike" if abs(one_way - two_way) < 0.2 else "one" if one_way > two_way else "two"
    return Outcome(gap, {"one": round(100 * one_way), "two": round(100 * two_way)})


@prediction("train", task="numbers", number=12345, **USUAL)
def longer(number: int) -> Generator[None, None, Outcome]:
    setup, end = yield from _trained("numbers")
    own = lab.translate(setup, end["step"], number)["own"]
    answer = "right" if own["right"] else "wrong" if own["answer"] else "silent"
    return Outcome(answer, {"answer": own["answer"], "score": round(100 * end["score"][0])})
