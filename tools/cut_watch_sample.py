"""Cut the classifier's sensor sample from the package that carries it: the right arm's accelerometer, at 10 Hz.

pip install --no-deps --target package seglearn==1.2.5
python tools/cut_watch_sample.py package/seglearn/data/watch_dataset.npy
"""

import sys
from pathlib import Path

import numpy as np

EXERCISES = {"PEN": "pendulum", "ABD": "side raise", "FEL": "front raise", "IR": "turn in", "ER": "turn out"}
ROWS, AVERAGED = 260, 5

watch = np.load(sys.argv[1], allow_pickle=True).item()
lines = ["person,exercise,ax,ay,az"]
for number in np.lexsort((watch["y"], watch["subject"])):
    exercise = EXERCISES.get(watch["y_labels"][watch["y"][number]])
    if exercise and watch["side"][number] == 1:
        readings = watch["X"][number][:, :3]
        rows = min(ROWS, len(readings) // AVERAGED)
        means = readings[: rows * AVERAGED].reshape(rows, AVERAGED, 3).mean(axis=1).round(2) + 0.0
        lines += [f"{watch['subject'][number]},{exercise},{x:g},{y:g},{z:g}" for x, y, z in means]
(Path(__file__).parents[1] / "py/gatelab/classify/samples/watch.csv").write_text("\n".join(lines) + "\n", newline="\n")
