"""A classifier as versioned JSON. docs/classification.md describes the format."""

import base64
import json
import zlib
from collections.abc import Mapping
from typing import Any, TypedDict, cast

import numpy as np

from gatelab.cells import Array
from gatelab.classify.baselines import DEPTH, TREES, Counts, Forest, statistics
from gatelab.classify.encoding import MOST_PAIRS, MOST_TOKENS, PAIRS, Runs, Sensors, Vocabulary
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
TYPES = {"pairs": "<u4", "runs": "<u4", "trained_on": "<u8"}  # every other array is "<f4"


class PlainSensors(TypedDict):
    channels: list[str]
    mean: list[float]
    spread: list[float]
    form: Form


class PlainVocabulary(TypedDict):
    tokens: list[str]
    words: bool
    length: int


class PlainClassifier(TypedDict):
    """Arrays are little-endian in base64, row by row."""

    format: str
    version: int
    classes: list[str]
    settings: ClassifierSettings
    vocabulary: PlainVocabulary | None
    sensors: PlainSensors | None
    pooled: bool
    weights: dict[str, str]  # the network's
    arrays: dict[str, str]  # the embedding, hashes, fingerprints, and each baseline's, such as `ngrams.bias`
    mix: dict[str, float]
    commonest: int
    unit: TrackingUnit
    checksum: str


def to_plain(model: Classifier) -> PlainClassifier:
    encoding, vocabulary, sensors = model.encoding, None, None
    arrays = {"embedding": model.network.embedding, "trained_on": model.trained_on}
    if isinstance(encoding, Sensors):
        mean, spread = encoding.scaler.mean.tolist(), encoding.scaler.spread.tolist()
        sensors = PlainSensors(channels=encoding.channels, mean=mean, spread=spread, form=encoding.form)
    else:
        vocabulary = PlainVocabulary(tokens=encoding.tokens, words=encoding.words, length=encoding.length)
        arrays["pairs"] = encoding.pairs.hashes if encoding.pairs else None
    for name, method in model.baselines.items():
        arrays |= {f"{name}.{field}": value for field, value in vars(method).items() if field != "encoding"}
        if isinstance(method, Counts) and isinstance(method.encoding, Runs):
            arrays["runs"] = method.encoding.hashes
    plain = PlainClassifier(
        format="gatelab-classifier",
        version=VERSION,
        classes=model.classes,
        settings=model.settings.plain(),
        vocabulary=vocabulary,
        sensors=sensors,
        pooled=model.network.pooled,
        weights=_packed(model.network.weights()),
        arrays=_packed(arrays),
        mix=model.mix,
        commonest=model.commonest,
        unit=model.unit,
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
        arrays, embedding = stored["arrays"], None
        if isinstance(encoding, Vocabulary):
            embedding = _unpacked(arrays, "embedding", encoding.size, -1)
            require(embedding.shape[1] <= 256)
        design = settings.design(encoding.size if embedding is None else embedding.shape[1], len(classes))
        network = PooledNetwork(design, 0, embedding, stored["pooled"])
        shapes = {name: array.shape for name, array in network.weights().items()}
        network.set_weights({name: _unpacked(stored["weights"], name, *shapes[name]) for name in stored["weights"]})
    with part("baselines"):
        baselines, mix = _baselines(arrays, encoding, len(classes)), stored["mix"]
        require(conforms(mix, dict[str, float]) and mix["network"] > 0 and mix.keys() - {"network"} <= baselines.keys())
        require(all(0 <= weight <= 1 for weight in mix.values()))
        known = _unpacked(arrays, "trained_on", -1) if "trained_on" in arrays else None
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
    weights, arrays, vocabulary, units = dict(old["weights"]), {}, None, old["settings"]["units"]
    if old["sensors"] is None:
        names = [name for name in weights if name.startswith("layer1.W")]
        require(1 <= units <= 64 and len(names) <= 4)
        arrays = _packed({"embedding": np.vstack([_unpacked(weights, name, units, -1) for name in names]).T})
        weights |= _packed(dict(zip(names, np.split(np.eye(len(names) * units), len(names)), strict=True)))
        vocabulary = PlainVocabulary(tokens=list(old["alphabet"]), words=False, length=200)
    sensors = old["sensors"] and old["sensors"] | {"form": "log"}
    new = {"vocabulary": vocabulary, "sensors": sensors, "weights": weights, "arrays": arrays}
    return cast(PlainClassifier, old | new | {"pooled": False, "mix": {"network": 1.0}})


def _packed(arrays: Mapping[str, Array | None]) -> dict[str, str]:
    typed = {name: array.astype(TYPES.get(name, "<f4")) for name, array in arrays.items() if array is not None}
    return {name: base64.b64encode(array.tobytes()).decode() for name, array in typed.items()}


def _unpacked(arrays: dict[str, str], name: str, *shape: int) -> Array:
    array = np.frombuffer(base64.b64decode(arrays[name], validate=True), TYPES.get(name, "<f4")).reshape(shape)
    require(name in TYPES or (np.abs(array) < MAX_WEIGHT).all())
    return array.copy()


def _baselines(arrays: dict[str, str], encoding: Vocabulary | Sensors, classes: int) -> dict[str, Counts | Forest]:
    if not any(name.startswith("unordered.") for name in arrays):
        return {}
    if isinstance(encoding, Sensors):
        nodes = TREES, 2**DEPTH
        features, thresholds = (_unpacked(arrays, f"unordered.{name}", *nodes) for name in ("features", "thresholds"))
        require(features.min() >= 0 and features.max() < statistics(np.ones((1, 2, encoding.size))).size)
        leaves = _unpacked(arrays, "unordered.leaves", *nodes, classes)
        require(leaves.min() >= 0)
        return {"unordered": Forest(features.astype(np.intp), thresholds, leaves)}

    def counts(name: str, own: Vocabulary | Runs) -> Counts:
        weights = _unpacked(arrays, f"{name}.weights", classes - 1, own.size)
        return Counts(own, weights, _unpacked(arrays, f"{name}.bias", classes))

    runs = Runs(encoding.run_sizes, _unpacked(arrays, "runs", -1), encoding.characters)
    return {"unordered": counts("unordered", encoding), "ngrams": counts("ngrams", runs)}


def _encoding(stored: PlainClassifier) -> Vocabulary | Sensors:
    plain, sensors, arrays = stored["vocabulary"], stored["sensors"], stored["arrays"]
    if plain is not None:
        require(conforms(plain, PlainVocabulary) and sensors is None and 1 <= plain["length"] <= READ_TOKENS)
        tokens, words, length = plain["tokens"], plain["words"], plain["length"]
        require(1 <= len(set(tokens)) == len(tokens) <= MOST_TOKENS and (words or set(map(len, tokens)) == {1}))
        pairs = Runs(PAIRS, _unpacked(arrays, "pairs", -1), length) if "pairs" in arrays else None
        require(not pairs or len(pairs.hashes) <= MOST_PAIRS)
        return Vocabulary(tokens, words, pairs, length)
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
        covered += [plain[name] for name in ("classes", "vocabulary", "pooled", "weights")]
        covered += [{name: zlib.crc32(text.encode()) for name, text in plain["arrays"].items()}]  # no copy of them all
    return f"{zlib.crc32(json.dumps([*covered, plain['commonest']], sort_keys=True).encode()):08x}"
