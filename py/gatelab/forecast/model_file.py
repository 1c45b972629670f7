"""A fitted model as versioned JSON. docs/forecasting.md describes the format."""

import json
import zlib
from dataclasses import asdict, fields
from typing import Any, NotRequired, TypedDict, cast

import numpy as np

from gatelab.cells.checks import finite_array
from gatelab.errors import Refusal
from gatelab.forecast.encoding import TRACK_CHANNELS, Encoding
from gatelab.forecast.logarithm import Logarithm
from gatelab.forecast.model import DataOrigin, Model
from gatelab.forecast.seasons import MOST_SLOTS, Cycle
from gatelab.forecast.settings import LIMITS, MAX_COLUMNS, PlainSettings, Settings
from gatelab.forecast.trend_season import TrendSeason
from gatelab.networks import ManyToOne
from gatelab.preparation import Preparation, preparation_in
from gatelab.scaling import Scaler
from gatelab.stored import conforms, opened, parse, part, require

VERSION = 3
MEGABYTES = 10  # the largest network that the settings allow takes about 4


class PlainCycle(TypedDict):
    period: float
    terms: list[float]
    rate: NotRequired[float]  # since version 3


class PlainTrendSeason(TypedDict):
    cycles: list[PlainCycle]
    slope: float
    smoothing: float
    persistence: float


class PlainModel(TypedDict):
    format: str
    version: int
    columns: list[str]
    settings: PlainSettings
    encoding: dict[str, Any]
    weights: dict[str, Any]
    trend_season: NotRequired[PlainTrendSeason | None]  # these four since version 2
    never_negative: NotRequired[bool]
    origin: NotRequired[DataOrigin | None]
    preparation: NotRequired[Preparation]
    trust: NotRequired[list[float]]  # since version 3
    checksum: NotRequired[str]  # whoever edits a model by hand removes it


def to_plain(model: Model) -> PlainModel:
    encoding = model.encoding
    return {
        "format": "gatelab-model",
        "version": VERSION,
        "columns": list(model.columns),
        "settings": cast(PlainSettings, asdict(model.settings)),
        "encoding": {
            "log_floor": encoding.logarithm.floor,
            "changes": encoding.changes.tolist(),
            "inputs": {"mean": encoding.inputs.mean.tolist(), "spread": encoding.inputs.spread.tolist()},
            "label": {"mean": encoding.label.mean.tolist(), "spread": encoding.label.spread.tolist()},
        },
        # By way of text, a float32 keeps only the digits that it needs.
        "weights": {name: w.astype(str).astype(np.float64).tolist() for name, w in model.network.weights().items()},
        "trend_season": _plain_trend_season(model.trend_season) if model.trend_season else None,
        "never_negative": model.never_negative,
        "origin": model.origin,
        "preparation": model.preparation,
        "trust": list(model.trust),
        "checksum": _checksum(model),
    }


def _plain_trend_season(method: TrendSeason) -> PlainTrendSeason:
    cycles = [PlainCycle(period=cycle.period, terms=cycle.terms.tolist(), rate=cycle.rate) for cycle in method.cycles]
    return {"cycles": cycles, "slope": method.slope, "smoothing": method.smoothing, "persistence": method.persistence}


def from_plain(document: object) -> Model:
    stored = opened(document, "model", VERSION)
    if stored["version"] == 1:
        stored = stored | {"trend_season": None, "never_negative": False, "origin": None, "preparation": {}}
    with part("columns"):
        columns = stored["columns"]
        require(isinstance(columns, list) and all(isinstance(name, str) for name in columns))
        require(1 <= len(set(columns)) == len(columns) <= MAX_COLUMNS)
    with part("settings"):
        settings = Settings(**{field.name: stored["settings"][field.name] for field in fields(Settings)})
        require(settings.window and settings.transform not in (None, "alone") and settings.steps)
    corrects = settings.transform == "trend_season"
    with part("trust"):
        trust = stored["trust"] if stored["version"] > 2 else [1.0]
        require(conforms(trust, list[float]) and all(0 <= share <= 1 for share in trust))
        require(len(trust) == 1 or settings.horizon <= len(trust) <= LIMITS["horizon"][1])
    with part("encoding"):
        channels = len(stored["encoding"]["inputs"]["mean"])
        require(channels - len(columns) in ((TRACK_CHANNELS - 1, TRACK_CHANNELS) if corrects else (0,)))
        encoding = _encoding(stored["encoding"], len(columns), channels, len(trust))
        require(corrects or (encoding.logarithm.floor is not None) == (settings.transform == "log_change"))
        require(encoding.changes[0] == (settings.transform != "plain"))
    with part("trend_season"):
        require((stored["trend_season"] is not None) == corrects)
        trend_season = _trend_season(stored["trend_season"], encoding.logarithm) if corrects else None
    with part("origin"):
        require(type(stored["never_negative"]) is bool)
        if (origin := stored["origin"]) is not None or corrects:
            _check_origin(origin, trend_season)
    with part("preparation"):
        preparation = preparation_in(stored["preparation"])
    with part("weights"):
        network = ManyToOne(settings.design(channels, len(trust)))
        network.set_weights(stored["weights"])
    never_negative, names = stored["never_negative"], tuple(columns)
    model = Model(network, encoding, settings, names, trend_season, never_negative, origin, preparation, tuple(trust))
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
    inputs, label = encoding.inputs, encoding.label
    scaling = [encoding.changes, inputs.mean, inputs.spread, label.mean, label.spread]
    sizes = [model.window, model.settings.horizon, encoding.logarithm.floor or 0]
    if method := model.trend_season:
        sizes += [method.slope, method.smoothing, method.persistence]
        sizes += [number for cycle in method.cycles for number in (cycle.period, *cycle.terms)]
        sizes += [cycle.rate for cycle in method.cycles if cycle.rate]
    sizes += [*model.trust] if model.trust != (1,) else []
    weights = [array.ravel() for _, array in sorted(model.network.weights().items())]
    numbers = np.concatenate([np.array(sizes, np.float64), *scaling, *weights]) + 0.0  # JavaScript writes −0 as 0
    return f"{zlib.crc32(numbers.astype('<f8').tobytes()):08x}"


def _encoding(stored: dict[str, Any], columns: int, channels: int, outputs: int) -> Encoding:
    floor, changes = stored["log_floor"], np.array(stored["changes"])
    require(floor is None or 0 < floor < 1e110)
    require(changes.dtype == np.bool_ and changes.shape == (columns,))
    return Encoding(Logarithm(floor), changes, _scaler(stored["inputs"], channels), _scaler(stored["label"], outputs))


def _trend_season(stored: PlainTrendSeason, logarithm: Logarithm) -> TrendSeason:
    require(conforms(stored, PlainTrendSeason) and len(stored["cycles"]) <= 4)
    require(0 < stored["smoothing"] <= 1 and 0 <= stored["persistence"] < 1 and abs(stored["slope"]) < 1e110)
    cycles = tuple(
        Cycle(cycle["period"], np.array(cycle["terms"], np.float64), cycle.get("rate", 0)) for cycle in stored["cycles"]
    )
    for cycle in cycles:
        require(cycle.period > 1e-6 and 2 <= len(cycle.terms) <= MOST_SLOTS and np.abs(cycle.terms).max() < 1e110)
    rates = [cycle.rate for cycle in cycles if cycle.rate]
    require(not rates or (min(rates) > 0 and stored["smoothing"] + sum(rates) < 1.5))  # more would never settle
    return TrendSeason(logarithm, cycles, stored["slope"], stored["smoothing"], stored["persistence"])


def _check_origin(origin: DataOrigin, method: TrendSeason | None) -> None:
    require(conforms(origin, DataOrigin) and 0 < origin["tick"] < 1e7 and 0 < origin["rows"] < 2**31)
    require(0 <= origin["fingerprint"] < 2**32)
    require(method is None or all(cycle.period / origin["tick"] < 1e8 for cycle in method.cycles))


def _scaler(stored: dict[str, Any], columns: int) -> Scaler:
    mean, spread = (finite_array(name, stored[name]) for name in ("mean", "spread"))
    require(mean.shape == spread.shape == (columns,) and (spread > 0).all())
    require(np.abs([mean, spread]).max() < 1e110)  # more than any accepted data gives
    return Scaler(mean, spread)
