"""A fitted model as versioned JSON. docs/forecasting.md describes the format."""

import json
import zlib
from dataclasses import asdict, fields
from typing import Any, NotRequired, TypedDict, cast

import numpy as np

from gatelab.cells.checks import finite_array
from gatelab.errors import Refusal
from gatelab.forecast.encoding import Encoding
from gatelab.forecast.model import Model
from gatelab.forecast.scaling import Scaler
from gatelab.forecast.settings import MAX_COLUMNS, PlainSettings, Settings
from gatelab.forecast.stored import opened, parse, part, require
from gatelab.networks import ManyToOne

VERSION = 1
MEGABYTES = 10  # the largest network that the settings allow takes about 4


class PlainModel(TypedDict):
    format: str
    version: int
    columns: list[str]
    settings: PlainSettings
    encoding: dict[str, Any]
    weights: dict[str, Any]
    checksum: NotRequired[str]  # whoever edits a model by hand removes it


def to_plain(model: Model) -> PlainModel:
    encoding = model.encoding
    return {
        "format": "gatelab-model",
        "version": VERSION,
        "columns": list(model.columns),
        "settings": cast(PlainSettings, asdict(model.settings)),
        "encoding": {
            "log_floor": encoding.log_floor,
            "changes": encoding.changes.tolist(),
            "inputs": {"mean": encoding.inputs.mean.tolist(), "spread": encoding.inputs.spread.tolist()},
            "label": {"mean": encoding.label.mean.tolist(), "spread": encoding.label.spread.tolist()},
        },
        # By way of text, a float32 keeps only the digits that it needs.
        "weights": {name: w.astype(str).astype(np.float64).tolist() for name, w in model.network.weights().items()},
        "checksum": _checksum(model),
    }


def from_plain(document: object) -> Model:
    stored = opened(document, "model", VERSION)
    with part("columns"):
        columns = stored["columns"]
        require(isinstance(columns, list) and all(isinstance(name, str) for name in columns))
        require(1 <= len(set(columns)) == len(columns) <= MAX_COLUMNS)
    with part("settings"):
        settings = Settings(**{field.name: stored["settings"][field.name] for field in fields(Settings)})
        require(settings.window and settings.transform and settings.steps)
    with part("encoding"):
        encoding = _encoding(stored["encoding"], len(columns))
        require((encoding.log_floor is not None) == (settings.transform == "log_change"))
        require(encoding.changes[0] == (settings.transform != "plain"))
    with part("weights"):
        network = ManyToOne(settings.design(len(columns)))
        network.set_weights(stored["weights"])
    model = Model(network, encoding, settings, tuple(columns))
    if stored.get("checksum", _checksum(model)) != _checksum(model):
        raise Refusal("stored.altered")
    return model


def dumps(model: Model) -> str:
    return json.dumps(to_plain(model), separators=(",", ":"))


def loads(content: str | bytes) -> Model:
    return from_plain(parse(content, "model", MEGABYTES))


def _checksum(model: Model) -> str:
    """A changed digit still parses, and predicts wrongly. It covers the values, however a writer spells them."""
    encoding = model.encoding
    scaling = [
        encoding.changes,
        encoding.inputs.mean,
        encoding.inputs.spread,
        encoding.label.mean,
        encoding.label.spread,
    ]
    sizes = [model.window, model.settings.horizon, encoding.log_floor or 0]
    weights = [array.ravel() for _, array in sorted(model.network.weights().items())]
    numbers = np.concatenate([np.array(sizes, np.float64), *scaling, *weights]) + 0.0  # JavaScript writes −0 as 0
    return f"{zlib.crc32(numbers.astype('<f8').tobytes()):08x}"


def _encoding(stored: dict[str, Any], columns: int) -> Encoding:
    floor, changes = stored["log_floor"], np.array(stored["changes"])
    require(floor is None or 0 < floor < 1e110)
    require(changes.dtype == np.bool_ and changes.shape == (columns,))
    return Encoding(floor, changes, _scaler(stored["inputs"], columns), _scaler(stored["label"], 1))


def _scaler(stored: dict[str, Any], columns: int) -> Scaler:
    mean, spread = (finite_array(name, stored[name]) for name in ("mean", "spread"))
    require(mean.shape == spread.shape == (columns,) and (spread > 0).all())
    require(np.abs([mean, spread]).max() < 1e110)  # more than any accepted data gives
    return Scaler(mean, spread)
