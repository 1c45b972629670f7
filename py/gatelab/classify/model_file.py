"""A classifier as versioned JSON. docs/classification.md describes the format."""

import base64
import json
import zlib
from dataclasses import asdict
from typing import Any, TypedDict, cast

import numpy as np

from gatelab.cells import Array
from gatelab.classify.baselines import DEPTH, TREES, Counts, Forest, statistics
from gatelab.classify.encoding import HASH_BITS, MOST_TOKENS, Runs, Sensors, Vocabulary
from gatelab.classify.examples import MAX_CHANNELS, MAX_READING, READ_TOKENS, Form
from gatelab.classify.model import Classifier, TrackingUnit
from gatelab.classify.network import PooledNetwork
from gatelab.classify.settings import ClassifierSettings, Settings
from gatelab.errors import Refusal
from gatelab.scaling import Scaler
from gatelab.stored import conforms, opened, parse, part, require
from gatelab.tables.labelled import MAX_CLASSES

VERSION = 2
MEGABYTES = 20  # the largest model that the limits allow takes about 13
MAX_WEIGHT = 1e9


class PlainSensors(TypedDict):
    channels: list[str]
    mean: list[float]
    spread: list[float]
    form: Form


class PlainRuns(TypedDict):
    sizes: list[int]
    hashes: str
    length: int


class PlainVocabulary(TypedDict):
    tokens: list[str]
    words: bool
    length: int
    pairs: PlainRuns | None
    runs: PlainRuns | None  # those of the `ngrams` baseline


class PlainClassifier(TypedDict):
    """Arrays are little-endian in base64, row by row: float32, but hashes uint32 and fingerprints uint64."""

    format: str
    version: int
    classes: list[str]
    settings: ClassifierSettings
    vocabulary: PlainVocabulary | None
    sensors: PlainSensors | None
    pooled: bool
    weights: dict[str, str]
    baselines: dict[str, dict[str, str]]
    mix: dict[str, float]
    commonest: int
    unit: TrackingUnit
    trained_on: str | None
    checksum: str


def to_plain(model: Classifier) -> PlainClassifier:
    encoding, weights, vocabulary, sensors = model.encoding, model.network.weights(), None, None
    if isinstance(encoding, Sensors):
        mean, spread = encoding.scaler.mean.tolist(), encoding.scaler.spread.tolist()
        sensors = PlainSensors(channels=encoding.channels, mean=mean, spread=spread, form=encoding.form)
    else:
        assert model.network.embedding is not None
        weights["embedding"] = model.network.embedding
        pairs, runs = _plain_runs(encoding.pairs), _plain_runs(getattr(model.baselines.get("ngrams"), "encoding", None))
        vocabulary = PlainVocabulary(
            tokens=encoding.tokens, words=encoding.words, length=encoding.length, pairs=pairs, runs=runs
        )
    plain = PlainClassifier(
        format="gatelab-classifier",
        version=VERSION,
        classes=model.classes,
        settings=cast(ClassifierSettings, asdict(model.settings)),
        vocabulary=vocabulary,
        sensors=sensors,
        pooled=model.network.pooled,
        weights={name: _packed(array) for name, array in weights.items()},
        baselines={name: _plain_baseline(method) for name, method in model.baselines.items()},
        mix=model.mix,
        commonest=model.commonest,
        unit=model.unit,
        trained_on=None if model.trained_on is None else _packed(model.trained_on, "<u8"),
        checksum="",
    )
    plain["checksum"] = _checksum(plain)
    return plain


def from_plain(document: object) -> Classifier:
    original = opened(document, "classifier", VERSION)
    with part("weights"):
        stored = _from_version_1(original) if original["version"] == 1 else cast(PlainClassifier, original)
    with part("classes"):
        classes = stored["classes"]
        require(conforms(classes, list[str]) and 2 <= len(set(classes)) == len(classes) <= MAX_CLASSES)
        require(type(stored["commonest"]) is int and 0 <= stored["commonest"] < len(classes))
    with part("encoding"):
        encoding = _encoding(stored)
    with part("settings"):
        require(conforms(stored["settings"], ClassifierSettings) and type(stored["pooled"]) is bool)
        settings = Settings(**stored["settings"])
        require((settings.window is None) == isinstance(encoding, Vocabulary))
    with part("weights"):
        weights, embedding = dict(stored["weights"]), None
        if isinstance(encoding, Vocabulary):
            embedding = _unpacked(weights.pop("embedding"), (encoding.size, -1))
            require(embedding.shape[1] <= 256)
        design = settings.design(encoding.size if embedding is None else embedding.shape[1], len(classes))
        network = PooledNetwork(design, 0, embedding, stored["pooled"])
        shapes = {name: array.shape for name, array in network.weights().items()}
        network.set_weights({name: _unpacked(text, shapes[name]) for name, text in weights.items()})
    with part("baselines"):
        baselines, mix = _baselines(stored, encoding), stored["mix"]
        require(conforms(mix, dict[str, float]) and mix["network"] > 0 and mix.keys() - {"network"} <= baselines.keys())
        require(all(0 <= weight <= 1 for weight in mix.values()))
        known = None if stored["trained_on"] is None else _unpacked(stored["trained_on"], (-1,), "<u8")
    with part("unit"):
        unit = stored["unit"]
        require(conforms(unit, TrackingUnit))
        require(0 <= unit["index"] < settings.units and 0 <= unit["toward"] < len(classes))
    with part("checksum"):
        intact = original["checksum"] == _checksum(original)
    if not intact:
        raise Refusal("stored.altered")
    return Classifier(network, encoding, classes, settings, baselines, mix, stored["commonest"], unit, known)


def dumps(model: Classifier) -> str:
    return json.dumps(to_plain(model), separators=(",", ":"))


def loads(content: str | bytes) -> Classifier:
    return from_plain(parse(content, "classifier", MEGABYTES))


def _from_version_1(old: dict[str, Any]) -> PlainClassifier:
    """It read one-hot characters, so its W becomes the embedding. Its baseline was too weak to judge by, and goes."""
    weights, vocabulary, units = dict(old["weights"]), None, old["settings"]["units"]
    if old["sensors"] is None:
        names = [name for name in weights if name.startswith("layer1.W")]
        require(1 <= units <= 64 and len(names) <= 4)
        weights["embedding"] = _packed(np.vstack([_unpacked(weights[name], (units, -1)) for name in names]).T)
        weights |= zip(names, map(_packed, np.split(np.eye(len(names) * units), len(names))), strict=True)
        vocabulary = PlainVocabulary(tokens=list(old["alphabet"]), words=False, length=200, pairs=None, runs=None)
    sensors = old["sensors"] and old["sensors"] | {"form": "log"}
    new = {"vocabulary": vocabulary, "sensors": sensors, "weights": weights, "pooled": False}
    return cast(PlainClassifier, old | new | {"baselines": {}, "mix": {"network": 1.0}, "trained_on": None})


def _packed(array: Array, kind: str = "<f4") -> str:
    return base64.b64encode(array.astype(kind).tobytes()).decode()


def _unpacked(text: str, shape: tuple[int, ...], kind: str = "<f4") -> Array:
    array = np.frombuffer(base64.b64decode(text, validate=True), kind).reshape(shape)
    require(kind != "<f4" or (np.abs(array) < MAX_WEIGHT).all())
    return array.copy()


def _plain_runs(runs: Runs | None) -> PlainRuns | None:
    return PlainRuns(sizes=list(runs.sizes), hashes=_packed(runs.hashes, "<u4"), length=runs.length) if runs else None


def _runs(plain: PlainRuns) -> Runs:
    hashes = _unpacked(plain["hashes"], (-1,), "<u4")
    require((hashes < 2**HASH_BITS).all() and 1 <= len(plain["sizes"]) <= 3 and 1 <= plain["length"] <= 10_000)
    require(all(1 <= size <= 5 for size in plain["sizes"]))
    return Runs(tuple(plain["sizes"]), hashes, plain["length"])


def _plain_baseline(method: Counts | Forest) -> dict[str, str]:
    if isinstance(method, Counts):
        return {"weights": _packed(method.weights[1:]), "bias": _packed(method.bias)}
    return {name: _packed(array) for name, array in vars(method).items()}


def _baselines(stored: PlainClassifier, encoding: Vocabulary | Sensors) -> dict[str, Counts | Forest]:
    plain, classes, nodes = stored["baselines"], len(stored["classes"]), (TREES, 2**DEPTH)
    if plain == {}:
        return {}
    if isinstance(encoding, Sensors):
        features, thresholds = (_unpacked(plain["unordered"][name], nodes) for name in ("features", "thresholds"))
        require(features.min() >= 0 and features.max() < statistics(np.zeros((1, 2, encoding.size))).shape[1])
        leaves = _unpacked(plain["unordered"]["leaves"], (*nodes, classes))
        require(leaves.min() >= 0)
        return {"unordered": Forest(features.astype(np.intp), thresholds, leaves)}

    def counts(name: str, own: Vocabulary | Runs) -> Counts:
        weights = np.pad(_unpacked(plain[name]["weights"], (classes - 1, own.size)), ((1, 0), (0, 0)))
        return Counts(own, weights, _unpacked(plain[name]["bias"], (classes,)))

    runs = _runs(cast(Any, stored["vocabulary"])["runs"])
    return {"unordered": counts("unordered", encoding), "ngrams": counts("ngrams", runs)}


def _encoding(stored: PlainClassifier) -> Vocabulary | Sensors:
    plain, sensors = stored["vocabulary"], stored["sensors"]
    if plain is not None:
        require(conforms(plain, PlainVocabulary) and sensors is None and 1 <= plain["length"] <= READ_TOKENS)
        tokens, pairs = plain["tokens"], plain["pairs"] and _runs(plain["pairs"])
        require(1 <= len(set(tokens)) == len(tokens) <= MOST_TOKENS)
        require(plain["words"] or (set(map(len, tokens)) == {1} and (not pairs or pairs.length == plain["length"])))
        return Vocabulary(tokens, plain["words"], pairs, plain["length"])
    sensors = cast(PlainSensors, sensors)
    require(conforms(sensors, PlainSensors) and 1 <= len(sensors["channels"]) <= MAX_CHANNELS)
    require(sensors["form"] != "strokes" or len(sensors["channels"]) == 2)
    mean, spread = np.array([sensors["mean"], sensors["spread"]], np.float64)
    require(len(mean) == len(sensors["channels"]) and spread.min() > 0 and np.abs(mean).max() <= MAX_READING)
    return Sensors(sensors["channels"], Scaler(mean, spread), sensors["form"])


def _checksum(plain: Any) -> str:
    """A changed character still parses, and answers wrongly. It covers the values, however a writer spells them."""
    sensors = plain["sensors"]
    scaling = [float(number) + 0.0 for number in sensors["mean"] + sensors["spread"]] if sensors else []
    if plain["version"] == 1:
        covered = [plain["classes"], plain["alphabet"], scaling, plain["weights"], plain["unordered"]]
    else:
        covered = [scaling, {name: float(weight) for name, weight in plain["mix"].items()}]
        covered += [plain[name] for name in ("classes", "vocabulary", "pooled", "weights", "baselines", "trained_on")]
    return f"{zlib.crc32(json.dumps([*covered, plain['commonest']], sort_keys=True).encode()):08x}"
