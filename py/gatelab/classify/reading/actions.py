"""JSON: named actions with their recordings, as micro:bit CreateAI and the lesson's pad save them; or flat records."""

import re
from contextlib import suppress
from typing import Any, Literal, TypedDict

import numpy as np

from gatelab.classify.examples import MAX_READING
from gatelab.classify.labels import finding, spelled
from gatelab.classify.reading.files import check_whole
from gatelab.classify.reading.parts import Part
from gatelab.errors import Refusal
from gatelab.json_text import parse_json
from gatelab.stored import conforms
from gatelab.tables import Table
from gatelab.tables.cells import Column, grid_of, tidy
from gatelab.tables.table import tall_table

JSON_START = re.compile(rb'(\xef\xbb\xbf)?\s*(\[\s*)?\{\s*"')
Points = list[list[float]]


class Action(TypedDict):
    name: str
    recordings: list[Points]  # a row of x and y, or of x, y and z, for each time


class Gestures(TypedDict):
    form: Literal["strokes", "motion"]
    actions: list[Action]


def is_json(content: bytes) -> bool:
    return bool(JSON_START.match(content))


def _parsed(content: bytes) -> Any:
    check_whole(content)
    with suppress(ValueError):
        return parse_json(content)
    with suppress(ValueError):
        return [parse_json(line) for line in content.splitlines() if line.strip()]
    raise Refusal("classify.other_json")


def gestures_in(content: bytes) -> Gestures | None:
    """None for JSON of another kind. Recordings of x and y alone are strokes."""
    if b'"recordings"' not in content:
        return None
    document, actions, widths = _parsed(content), [], set()
    try:
        for action in document.get("data") or document["actions"] if isinstance(document, dict) else document:
            recordings = []
            for data in (recording["data"] for recording in action["recordings"]):
                axes = [data[axis] for axis in "xyz"[: 2 + ("z" in data)]]
                if not conforms(axes, list[list[float]]) or np.abs(np.concatenate([*axes, [0]])).max() >= MAX_READING:
                    raise ValueError
                if points := [list(point) for point in zip(*axes, strict=False)]:
                    recordings.append(points)
                    widths.add(len(axes))
            actions.append(Action(name=tidy(str(action["name"])), recordings=recordings))
        (width,) = widths
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError):
        raise Refusal("classify.damaged_actions") from None
    return Gestures(form="strokes" if width == 2 else "motion", actions=actions)


def to_document(gestures: Gestures) -> list[dict[str, object]]:
    """As CreateAI writes its own."""
    return [
        {
            "ID": number,
            "name": action["name"],
            "recordings": [
                {
                    "ID": 1000 * number + place,
                    "data": dict(zip("xyz", map(list, zip(*points, strict=True)), strict=False)),
                }
                for place, points in enumerate(action["recordings"])
            ],
        }
        for number, action in enumerate(gestures["actions"], start=1)
    ]


def part_of_json(content: bytes) -> Part | None:
    """Its lines are the recordings' numbers."""
    if (gestures := gestures_in(content)) is None:
        return None
    actions = gestures["actions"]
    recordings = [np.array(points, np.float64) for action in actions for points in action["recordings"]]
    lines = np.repeat(np.arange(1, len(recordings) + 1), list(map(len, recordings)))
    classes = np.repeat(np.arange(len(actions)), [len(action["recordings"]) for action in actions])[lines - 1]
    # A drawn class may well be called ? or -, which in a table would mean that there is no label.
    names = [action["name"] for action in actions]
    usable = spelled(Column(names, np.arange(len(names)))).filled
    names = [f"[{name}]" if name and not is_usable else name for name, is_usable in zip(names, usable, strict=True)]
    return Part(
        lines,
        np.diff(lines, prepend=0) != 0,
        Column(names, classes),
        channels=dict(zip("xyz", np.concatenate(recordings).T, strict=False)),
        form=gestures["form"],
        notes=[finding(f"read_{gestures['form']}")],
    )


def table_of_json(content: bytes) -> Table:
    """A list of flat records, or one on each line."""
    records = _parsed(content)
    if isinstance(records, dict) and records.get("format") == "gatelab-classifier":
        raise Refusal("table.is_model")
    if not (isinstance(records, list) and all(isinstance(record, dict) for record in records)):
        raise Refusal("classify.other_json")
    names = [name for name, value in records[0].items() if not isinstance(value, dict | list)]
    if not names:
        raise Refusal("classify.other_json")
    rows = (["" if (value := record.get(name)) is None else str(value) for name in names] for record in records)
    return tall_table(grid_of([names, *rows]), 1)
