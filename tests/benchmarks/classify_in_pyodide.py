"""The half of classify.py that runs in Pyodide. It prints its rows as JSON."""

import gc
import json
import sys
from collections import Counter
from pathlib import Path
from time import perf_counter

import pyodide_js

from gatelab.classify import CREDITS, classify, finish, read_examples, sample_file
from gatelab.jobs import relayed

sys.path.append("/repo/tests")
from unit.classify.claims import PAIRS, claims, new_circles

SEEDS = 20


def timed(case, data):
    began = perf_counter()
    examples = read_examples(data)
    times, points = [perf_counter()], []

    def note(told):
        times.append(perf_counter())
        points.extend(times[-1:] * ("step" in told))

    summary = finish(relayed(classify(examples), note)).summary
    times.append(perf_counter())
    return {
        "case": case,
        "read_s": round(times[0] - began, 1),
        "first_point_s": round(points[0] - times[0], 2),
        "whole_s": round(times[-1] - began, 1),
        "longest_pause_ms": round(1000 * max(map(float.__sub__, times[1:], times))),
        "heap_mb": round(pyodide_js._module.HEAPU8.length / 1e6),
        "accuracy": round(summary["test"]["accuracy"], 3),
        "alone": round(summary.get("alone", summary["test"])["accuracy"], 3),
        **{name: round(score["accuracy"], 3) for name, score in summary["baselines"].items()},
    }


def surveyed(name):
    runs = [claims(name, seed) for seed in range(SEEDS)]
    scores = {case: sorted(round(accuracies[case], 3) for _, accuracies in runs) for case in runs[0][1]}
    failed = Counter(claim for holds, _ in runs for claim in holds if not holds[claim])
    return {"case": f"{name}, {SEEDS} seeds", **{case: [s[0], s[-1]] for case, s in scores.items()}, "failed": failed}


def circled():
    """The time includes naming 100 new circles."""
    began, right = perf_counter(), [new_circles(seed) for seed in range(SEEDS)]
    seconds = round((perf_counter() - began) / SEEDS, 2)
    return {"case": f"five circles each, {SEEDS} sets", "whole_s": seconds, "new_right": [min(right), max(right)]}


gc.enable()
if sys.argv[1] == "samples":
    print(json.dumps([*(timed(name, sample_file(name)) for name in CREDITS), *map(surveyed, PAIRS), circled()]))
else:
    print(json.dumps([timed(sys.argv[1], Path("/cache/data").read_bytes())]))
