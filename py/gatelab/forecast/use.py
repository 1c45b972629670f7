"""Reading new data the way that a fitted model needs it."""

from dataclasses import replace
from typing import Any, TypeVar, cast

from gatelab.forecast.model import Model
from gatelab.preparation import Preparation, preparation_in
from gatelab.timeseries import TimeSeries

Choices = TypeVar("Choices", bound=Preparation)

OF_ONE_FILE = ("start", "end", "join", "stations")  # steps that a model does not bring to other data


def choices_for(model: Model, choices: Choices) -> Choices:
    """A file's choices, with the model's columns. Its preparation comes too, unless the file has one of its own."""
    steps: dict[str, Any] = {name: step for name, step in model.preparation.items() if name not in OF_ONE_FILE}
    if preparation_in(choices).keys() - {*OF_ONE_FILE, "calendar"}:
        steps = {name: step for name, step in steps.items() if name == "calendar"}
    return cast(Choices, {**choices, **steps, "value": model.columns[0], "inputs": list(model.columns[1:])})


def columns_for(model: Model, series: TimeSeries) -> TimeSeries:
    """The model's columns, in its order. A model of one column reads any series of one."""
    if len(series.columns) == len(model.columns) == 1:
        return series
    return replace(series, columns={name: series.columns[name] for name in model.find_columns(list(series.columns))})
