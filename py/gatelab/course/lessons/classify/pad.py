"""The pad: a few strokes or motions of each class teach a network, which then names each new one as it is made."""

import json
from collections.abc import Generator
from typing import Literal, TypedDict

import numpy as np

from gatelab import classify
from gatelab.classify.gestures import resampled
from gatelab.classify.reading.actions import Action, Gestures, Points, gestures_in, is_json, to_document
from gatelab.classify.samples.circles import circle, circles
from gatelab.course.bridge import exposed
from gatelab.course.lessons.classify.inside import ClassifierReading, read
from gatelab.errors import Refusal
from gatelab.jobs import during

LIMITS = {"classes": (2, 6), "examples": (2, 200), "points": (2, 600)}


class NamedFile(TypedDict):
    name: str
    data: bytes


class PadSample(TypedDict):
    actions: list[Action]
    trial: Points  # one that is not among them


class Recognition(TypedDict):
    reading: ClassifierReading
    path: Points  # where on a stroke each step lies


@exposed
def sample(names: list[str]) -> PadSample:
    actions = circles(5, 1, (names[0], names[1]))["actions"]
    return PadSample(actions=actions, trial=circle(np.random.default_rng(5), 1))


@exposed
def to_file(gestures: Gestures) -> str:
    return json.dumps(to_document(gestures), ensure_ascii=False)


@exposed
def teach(gestures: Gestures) -> Generator[None, None, str]:
    """Gives the model's file."""
    examples = classify.read_examples(to_file(gestures).encode(), one_class=True)
    assert isinstance(examples, classify.Recordings)
    return classify.dumps((yield from during(None, classify.teach(examples))))


@exposed
def recognise(model: bytes, points: Points) -> Recognition:
    reading, given = read(model, points), np.array(points)
    if given.shape[1] != 2:
        return Recognition(reading=reading, path=[])
    least, most = given.min(axis=0), given.max(axis=0)
    path = (resampled(given, len(reading["labels"]), "strokes") * (most - least).max() + least + most) / 2
    return Recognition(reading=reading, path=path.tolist())


@exposed
def pool(form: Literal["strokes", "motion"], own: list[Action], files: list[NamedFile]) -> list[Action]:
    """The student's classes in their order, with the files' new examples, and then the files' other classes."""
    pooled = [Action(name=action["name"], recordings=list(action["recordings"])) for action in own]
    for file in files:
        gestures = gestures_in(file["data"]) if is_json(file["data"]) else None
        if gestures is None or gestures["form"] != form:
            raise Refusal(f"classify_lesson.not_{form}", name=file["name"])
        for action in gestures["actions"]:
            if not (same := [one for one in pooled if one["name"].casefold() == action["name"].casefold()]):
                same = [Action(name=action["name"], recordings=[])]
                pooled += same
            for points in action["recordings"]:
                thinned = points[:: (len(points) - 1) // LIMITS["points"][1] + 1]
                if thinned not in same[0]["recordings"]:
                    same[0]["recordings"].append(thinned)
    sizes = [len(action["recordings"]) for action in pooled if action["recordings"]]
    if len(sizes) > LIMITS["classes"][1] or max(sizes, default=0) > LIMITS["examples"][1]:
        raise Refusal("classify_lesson.pad_full", classes=LIMITS["classes"][1], examples=LIMITS["examples"][1])
    return pooled
