"""A classifier as versioned JSON. docs/classification.md describes the format."""

import base64
import json
import zlib
from dataclasses import asdict
from typing import TypedDict, cast

import numpy as np

from gatelab.cells import Array
from gatelab.classify.encoding import MAX_ALPHABET, Alphabet, Sensors
from gatelab.classify.examples import MAX_CHANNELS, MAX_READING
from gatelab.classify.model import Classifier, TrackingUnit
from gatelab.classify.settings import ClassifierSettings, Settings
from gatelab.classify.unordered import STATISTICS, Unordered
from gatelab.errors import Refusal
from gatelab.networks import ManyToOne
from gatelab.scaling import Scaler
from gatelab.stored import conforms, opened, parse, part, require
from gatelab.tables.labelled import MAX_CLASSES

VERSION = 1
MEGABYTES = 5  # the largest network that the settings allow takes about 2.5
MAX_WEIGHT = 1e9


class PlainSensors(TypedDict):
    channels: list[str]
    mean: list[float]
    spread: list[float]


class PlainClassifier(TypedDict):
    format: str
    version: int
    classes: list[str]
    settings: ClassifierSettings
    alphabet: str | None
    sensors: PlainSensors | None
    weights: dict[str, str]  # little-endian float32 in base64, row by row
    unordered: dict[str, str]
    commonest: int
    unit: TrackingUnit
    checksum: str


def to_plain(model: Classifier) -> PlainClassifier:
    encoding, sensors = model.encoding, None
    if isinstance(encoding, Sensors):
        scaler = encoding.scaler
        sensors = PlainSensors(channels=encoding.channels, mean=scaler.mean.tolist(), spread=scaler.spread.tolist())
    plain = PlainClassifier(
        format="gatelab-classifier",
        version=VERSION,
        classes=model.classes,
        settings=cast(ClassifierSettings, asdict(model.settings)),
        alphabet=encoding.characters if isinstance(encoding, Alphabet) else None,
        sensors=sensors,
        weights={name: _packed(array) for name, array in model.network.weights().items()},
        unordered={"weights": _packed(model.unordered.weights), "bias": _packed(model.unordered.bias)},
        commonest=model.commonest,
        unit=model.unit,
        checksum="",
    )
    plain["checksum"] = _checksum(plain)
    return plain


def from_plain(document: object) -> Classifier:
    stored = cast(PlainClassifier, opened(document, "classifier", VERSION))
    with part("classes"):
        classes = stored["classes"]
        require(conforms(classes, list[str]) and 2 <= len(set(classes)) == len(classes) <= MAX_CLASSES)
        require(type(stored["commonest"]) is int and 0 <= stored["commonest"] < len(classes))
    with part("encoding"):
        encoding = _encoding(stored)
    with part("settings"):
        require(conforms(stored["settings"], ClassifierSettings))
        settings = Settings(**stored["settings"])
        require((settings.window is None) == isinstance(encoding, Alphabet))
    with part("weights"):
        network = ManyToOne(settings.design(encoding.size, len(classes)))
        shapes = {name: array.shape for name, array in network.weights().items()}
        network.set_weights({name: _unpacked(text, shapes[name]) for name, text in stored["weights"].items()})
    with part("unordered"):
        features = encoding.size * (1 if isinstance(encoding, Alphabet) else len(STATISTICS))
        weights = _unpacked(stored["unordered"]["weights"], (features, len(classes)))
        unordered = Unordered(weights, _unpacked(stored["unordered"]["bias"], (len(classes),)))
    with part("unit"):
        unit = stored["unit"]
        require(conforms(unit, TrackingUnit))
        require(0 <= unit["index"] < settings.units and 0 <= unit["toward"] < len(classes))
    with part("checksum"):
        intact = stored["checksum"] == _checksum(stored)
    if not intact:
        raise Refusal("stored.altered")
    return Classifier(network, encoding, classes, settings, unordered, stored["commonest"], unit)


def dumps(model: Classifier) -> str:
    return json.dumps(to_plain(model), separators=(",", ":"))


def loads(content: str | bytes) -> Classifier:
    return from_plain(parse(content, "classifier", MEGABYTES))


def _packed(array: Array) -> str:
    return base64.b64encode(array.astype("<f4").tobytes()).decode()


def _unpacked(text: str, shape: tuple[int, ...]) -> Array:
    array = np.frombuffer(base64.b64decode(text, validate=True), "<f4").reshape(shape)
    require(np.isfinite(array).all() and np.abs(array).max() < MAX_WEIGHT)
    return array.astype(np.float64)


def _encoding(stored: PlainClassifier) -> Alphabet | Sensors:
    characters, sensors = stored["alphabet"], stored["sensors"]
    if sensors is None:
        require(isinstance(characters, str) and 1 <= len(set(characters)) == len(characters) <= MAX_ALPHABET)
        return Alphabet(str(characters))
    require(conforms(sensors, PlainSensors) and 1 <= len(sensors["channels"]) <= MAX_CHANNELS)
    mean, spread = np.array([sensors["mean"], sensors["spread"]], np.float64)
    require(len(mean) == len(sensors["channels"]) and spread.min() > 0 and np.abs(mean).max() <= MAX_READING)
    return Sensors(sensors["channels"], Scaler(mean, spread))


def _checksum(plain: PlainClassifier) -> str:
    """A changed character still parses, and answers wrongly. It covers the values, however a writer spells them."""
    sensors = plain["sensors"]
    scaling = [float(number) + 0.0 for number in sensors["mean"] + sensors["spread"]] if sensors else []
    covered = [plain["classes"], plain["alphabet"], scaling, plain["weights"], plain["unordered"], plain["commonest"]]
    return f"{zlib.crc32(json.dumps(covered, sort_keys=True).encode()):08x}"
