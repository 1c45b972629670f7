"""Run exported notebooks in real Keras, and compare their forecasts with gatelab's. It is not among the default tests.

From the repository's root, in an environment of its own:

    pip install keras jax matplotlib pandas nbformat charset-normalizer
    KERAS_BACKEND=jax PYTHONPATH=py python tests/oracles/keras_notebooks.py [NOTEBOOK.ipynb ...]

Given notebooks, such as one saved from the page, it checks those against the forecasts that they carry.
"""

import contextlib
import io
import itertools
import sys
import tempfile
import warnings
from pathlib import Path

import keras
import matplotlib
import nbformat
import numpy as np
import pandas as pd

from gatelab.forecast import Settings, finish, forecast
from gatelab.forecast.notebook import notebook
from gatelab.samples import load_sample

TOLERANCE = 1e-4  # in the data's own unit
CELLS = ("rnn", "lstm", "gru")
SHAPES = ((1, False), (2, False), (1, True), (3, True))  # layers, bidirectional
DATA = (
    *((name, "trend_season") for name in ("airline", "dust", "seattle")),
    *(("airline", "log_change"), ("co2", "change"), ("dust", "plain"), ("jfk", "change")),
)


def run(cells, names):
    with contextlib.redirect_stdout(io.StringIO()):
        for source in cells:
            exec(source, names)
    names["plt"].close("all")


def check(label, text, expected=None, more=None):
    """`more` is a CSV file to train on, in place of the notebook's own data."""
    document = nbformat.reads(text, as_version=4)
    nbformat.validate(document)
    *repeating, own_file, training = (cell.source for cell in document.cells if cell.cell_type == "code")
    names = {}
    run(repeating, names)
    expected = names["saved"]["page_forecast"] if expected is None else expected
    difference = np.abs(names["forecast"](names["test"]) - expected).max()

    own_file = own_file.replace('FILE = ""', f"FILE = {more!r}") if more else own_file
    run([own_file, training.replace("epochs=30", "epochs=2")], names)
    after = names["model"].evaluate(*names["watched"], verbose=0)
    losses = names["history"].history["val_loss"]
    trained = np.isfinite(losses).all() and abs(losses[-1] - names["before"]) > 1e-6 and after <= names["before"]
    good = difference < TOLERANCE and trained
    print(f"{'ok  ' if good else 'FAIL'} {label}: differs by {difference:.1e},", end=" ")
    print(f"validation loss {names['before']:.4f} → {after:.4f}", flush=True)
    return good


def check_every_kind(folder):
    """Seven kinds of data against four shapes, so that the pairs differ from cell to cell."""
    for number, (cell, (layers, both), (name, transform)) in enumerate(
        (*kind, data) for kind, data in zip(itertools.product(CELLS, SHAPES), itertools.cycle(DATA))
    ):
        series = load_sample(name)
        settings = Settings(cell, 6, 1 + number % 3, 8, layers, both, transform, steps=50)
        result = finish(forecast(series, settings, ahead=0))
        more = None
        if name in ("airline", "dust"):
            more = str(folder / "more.csv")
            pd.DataFrame({"date": series.times, **series.columns}).to_csv(more, index=False)
        label = f"{cell}, {layers} layers, {1 + both} ways, {name} ({len(series.columns)} columns), {transform}"
        yield check(label, notebook(result, ("ko", "en")[number % 2]), result.test.forecasts["network"], more)


def main():
    matplotlib.use("Agg")
    warnings.filterwarnings("ignore", "FigureCanvasAgg")
    keras.utils.set_random_seed(0)
    print(f"Keras {keras.__version__} on {keras.backend.backend()}")
    with tempfile.TemporaryDirectory() as folder:
        given = [check(name, Path(name).read_text(encoding="utf-8")) for name in sys.argv[1:]]
        return 0 if all(given or list(check_every_kind(Path(folder)))) else 1


if __name__ == "__main__":
    sys.exit(main())
