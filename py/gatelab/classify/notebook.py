"""A classifier as a Keras 3 notebook that holds its data and weights, repeats its answers and trains on."""

from pathlib import Path
from typing import Any

import numpy as np

from gatelab.classify.encoding import CLIP, Alphabet
from gatelab.classify.examples import READ_CHARACTERS, Examples, Sentences
from gatelab.classify.model import Classifier
from gatelab.classify.problem import matched, prepare
from gatelab.classify.splitting import TEST, TRAIN, VALIDATION
from gatelab.jobs import finish
from gatelab.keras_notebook import LAYERS, SETS, literal, packed, written
from gatelab.messages import Language

TEMPLATE = Path(__file__).with_name("notebook.txt")
MOST_TRAINED = 50_000  # examples that the notebook carries to train on


def notebook(
    model: Classifier, examples: Examples, language: Language = "en", origin: str = "", test: Examples | None = None
) -> str:
    """The text of an .ipynb file, with the examples split as a run splits them. `origin` says where they came from."""
    encoding, settings = model.encoding, model.settings
    channels = None if isinstance(encoding, Alphabet) else encoding.channels
    problem = finish(prepare(matched(examples, model.classes, channels), settings, test))
    training, data = problem.rows(TRAIN), problem.examples
    rows = np.concatenate([training[:: len(training) // MOST_TRAINED + 1], *map(problem.rows, (VALIDATION, TEST))])
    tested = rows[problem.parts[rows] == TEST]
    arrays: dict[str, Any] = {"labels": problem.labels[rows], "part": problem.parts[rows], **model.network.weights()}
    values: dict[str, object] = {"origin": origin, "classes": model.classes, "units": settings.units}
    if isinstance(data, Sentences):
        texts = "\n".join(data.texts[row][:READ_CHARACTERS] for row in rows.tolist())
        arrays["texts"] = np.frombuffer(texts.encode(errors="replace"), np.uint8)
        arrays["page_chances"] = model.chances([data.texts[row] for row in tested.tolist()])
    else:
        starts = problem.sequences.starts
        arrays |= {"values": data.values, "starts": starts[rows]}
        arrays["page_chances"] = model.chances([data.values[start:][: settings.window] for start in starts[tested]])
    if isinstance(encoding, Alphabet):
        values |= {"alphabet": encoding.characters, "length": READ_CHARACTERS}
    else:
        values |= {"channels": channels, "window": settings.window, "clip": round(CLIP)}
        values |= {"mean": encoding.scaler.mean.tolist(), "spread": encoding.scaler.spread.tolist()}
    blanks = {name: literal(value) for name, value in (values | {"sets": SETS[settings.cell]}).items()}
    blanks |= {"layer": LAYERS[settings.cell], "packed": packed(arrays)}
    return written(TEMPLATE, blanks, {"text": channels is None, "gru": settings.cell == "gru"}, language)
