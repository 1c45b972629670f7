"""Run the classifier's notebooks in real Keras. keras_notebooks.py says what to install, and how to run this."""

import contextlib
import io
import itertools
import sys

import keras
import nbformat
import numpy as np

from gatelab.cells import CELLS
from gatelab.classify import Settings, classify, finish, load_sample, notebook

TOLERANCE = 1e-4  # of a probability


def check(cell, name, language):
    examples = load_sample(name)
    result = finish(classify(examples, Settings(cell, units=8, steps=60)))
    document = nbformat.reads(notebook(result.model, examples, language), as_version=4)
    nbformat.validate(document)
    *repeating, training = (one.source for one in document.cells if one.cell_type == "code")
    names = {}
    with contextlib.redirect_stdout(io.StringIO()):
        exec("\n".join(repeating), names)
        chances = names["report"]()
        exec(training.replace("epochs=30", "epochs=1"), names)
    difference = np.abs(chances - names["saved"]["page_chances"]).max()
    accuracy = np.mean(chances.argmax(axis=1) == names["labels"][names["test"]])
    moved = abs(names["history"].history["val_loss"][-1] - names["before"]) > 1e-6
    good = (
        difference < TOLERANCE and accuracy == result.summary.get("alone", result.summary["test"])["accuracy"] and moved
    )
    print(
        f"{'ok  ' if good else 'FAIL'} {cell}, {name}: differs by {difference:.1e}, accuracy {accuracy:.3f}", flush=True
    )
    return good


if __name__ == "__main__":
    print(f"Keras {keras.__version__} on {keras.backend.backend()}")
    kinds = itertools.product(CELLS, (("school_ko", "ko"), ("school_en", "en"), ("watch", "en"), ("circles", "ko")))
    verdicts = [check(cell, *sample) for cell, sample in kinds]
    sys.exit(0 if all(verdicts) else 1)
