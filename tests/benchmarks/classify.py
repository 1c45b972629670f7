"""The classifier in Pyodide under Node: time, pauses and heap by size of data, and the samples' claims over 20 seeds.

With GATELAB_REVIEWS naming a file of labelled reviews, it runs on that too.
"""

import json
import os
import subprocess
import tempfile
from pathlib import Path

import numpy as np

from bundler import runtime
from bundler.paths import ROOT, SITE

SIZES = 25_000, 250_000
SENSOR_ROWS = 500_000


def sentences(count):
    """Syllables as common as a language's, about 35 a text. The class is which of two marks comes later."""
    rng = np.random.default_rng(0)
    lengths = np.clip(rng.lognormal(3.3, 0.7, count).astype(int), 4, 140)
    shares = 1 / np.arange(1, 2001)
    syllables = (0xAC00 + rng.choice(2000, lengths.sum(), p=shares / shares.sum())).astype("<u4").tobytes()
    text, lines = syllables.decode("utf-32-le"), ["id\tdocument\tlabel"]
    for number, (end, length) in enumerate(zip(lengths.cumsum(), lengths, strict=True)):
        first, second = ("+-", "-+")[number % 2]
        lines.append(f"{number}\t{text[end - length : end - 4]}{first} {second}{text[end - 4 : end]}\t{number % 2}")
    return "\n".join(lines).encode()


def sensor_log(rows):
    periods = np.repeat([5, 9, 16, 30], rows // 4)
    waves = np.sin(2 * np.pi * np.arange(rows) / periods)[:, None] + np.random.default_rng(0).normal(0, 0.3, (rows, 3))
    lines = (f"{x},{y},{z},wave {period}" for (x, y, z), period in zip(waves.round(2).tolist(), periods, strict=True))
    return "\n".join(["ax,ay,az,label", *lines]).encode()


def in_pyodide(case, data=b""):
    """In a fresh interpreter, since a heap never shrinks."""
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "data").write_bytes(data)
        script = Path(__file__).with_name("classify_in_pyodide.py")
        command = ["node", SITE / "tools/run-python.mjs", ROOT, folder, runtime.compiled_dependencies(), script, case]
        return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def run(_):
    files = {f"{count} sentences": sentences(count) for count in SIZES}
    files[f"{SENSOR_ROWS} sensor rows"] = sensor_log(SENSOR_ROWS)
    if reviews := os.environ.get("GATELAB_REVIEWS"):
        files["reviews"] = Path(reviews).read_bytes()
    rows = [row for case, data in files.items() for row in in_pyodide(case, data)]
    rows[1]["times_smallest"] = round(rows[1]["whole_s"] / rows[0]["whole_s"], 1)
    return rows + in_pyodide("samples")
