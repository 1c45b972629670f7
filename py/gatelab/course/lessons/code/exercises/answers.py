"""What a student's function returned, as plain data. It is marked in another worker, which their code never touches."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypedDict

import numpy as np

from gatelab.cells import Array

MOST_NUMBERS = 1000  # no right answer comes near it


class GivenValue(TypedDict):
    kind: Literal["numbers", "blank", "nothing", "miscounted", "not_numbers"]
    shape: list[int]
    numbers: list[str]  # as text, since JSON has no NaN


Answer = dict[str, GivenValue]  # by output


def _given(value: object) -> GivenValue:
    if value is ... or value is None:
        return {"kind": "blank" if value is ... else "nothing", "shape": [], "numbers": []}
    try:
        array = np.asarray(value)
        if array.dtype.kind in "SUc" or array.size > MOST_NUMBERS:
            raise TypeError
        numbers = [repr(float(number)) for number in array.ravel().tolist()]
    except (TypeError, ValueError, OverflowError):
        return {"kind": "not_numbers", "shape": [], "numbers": []}
    return {"kind": "numbers", "shape": list(array.shape), "numbers": numbers}


def read_answer(returned: object, outputs: Sequence[str]) -> Answer:
    """Several outputs come in order, or by name in a dict."""
    if isinstance(returned, Mapping) and all(name in returned for name in outputs):
        return {name: _given(returned[name]) for name in outputs}
    if len(outputs) == 1 or returned is None or returned is ...:
        return dict.fromkeys(outputs, _given(returned))
    if isinstance(returned, tuple | list) and len(returned) == len(outputs):
        return {name: _given(value) for name, value in zip(outputs, returned, strict=True)}
    return {name: {"kind": "miscounted", "shape": [], "numbers": []} for name in outputs}


def array_of(given: GivenValue) -> Array | None:
    if given["kind"] != "numbers":
        return None
    return np.array([float(number) for number in given["numbers"]]).reshape(given["shape"])
