"""A classifier's network as a Keras 3 notebook that holds its data and weights, repeats its answers and trains on."""

from pathlib import Path
from typing import Any

import numpy as np

from gatelab.classify.encoding import CLIP, WORD, Sensors
from gatelab.classify.examples import Examples, Recordings
from gatelab.classify.model import Classifier, scores_of
from gatelab.classify.problem import matched, prepare
from gatelab.classify.splitting import TEST, TRAIN, VALIDATION
from gatelab.errors import Refusal
from gatelab.jobs import finish
from gatelab.keras_notebook import written
from gatelab.messages import Language
from gatelab.networks import softmax

TEMPLATE = Path(__file__).with_name("notebook.txt")
MOST_TRAINED = 50_000  # examples that the notebook carries to train on


def notebook(
    model: Classifier, examples: Examples, language: Language = "en", origin: str = "", test: Examples | None = None
) -> str:
    """The text of an .ipynb file, with the examples split as a run splits them. `origin` says where they came from."""
    encoding, settings, network = model.encoding, model.settings, model.network
    if not isinstance(cell := settings.cell, str):
        raise Refusal("classify.no_keras_cell")
    channels = encoding.channels if isinstance(encoding, Sensors) else None
    problem = finish(prepare(matched(examples, model.classes, channels), settings, test))
    training, data = problem.rows(TRAIN), problem.examples
    rows = np.concatenate([training[:: len(training) // MOST_TRAINED + 1], *map(problem.rows, (VALIDATION, TEST))])
    arrays: dict[str, Any] = {"labels": problem.labels[rows], "part": problem.parts[rows], **network.weights()}
    values: dict[str, object] = {"origin": origin, "classes": model.classes, "units": settings.units}
    if isinstance(encoding, Sensors):
        assert isinstance(data, Recordings) and problem.window
        sequences = encoding.encode(data.values, problem.sequences.starts, problem.window)
        arrays |= {"values": data.values, "starts": sequences.starts[rows]}
        values |= {"channels": channels, "window": settings.window, "clip": round(CLIP)}
        values |= {"mean": encoding.scaler.mean.tolist(), "spread": encoding.scaler.spread.tolist()}
    else:
        sequences = finish(encoding.encode(problem.texts))
        texts = "\n".join(problem.texts[row][: encoding.characters] for row in rows.tolist())
        arrays |= {"texts": np.frombuffer(texts.encode(errors="replace"), np.uint8), "embedding": network.embedding}
        arrays["pairs"] = encoding.pairs.hashes if encoding.pairs else np.zeros(0)
        values |= {"tokens": encoding.tokens, "length": encoding.length, "characters": encoding.characters}
        values["word"] = WORD.pattern
    arrays["page_chances"] = softmax(finish(scores_of(network, sequences, (), rows[problem.parts[rows] == TEST])))
    features = {name: bool(getattr(encoding, name, False)) for name in ("words", "pairs")}
    features |= {"text": channels is None, "pooled": network.pooled}
    return written(TEMPLATE, cell, values, arrays, features, language)
