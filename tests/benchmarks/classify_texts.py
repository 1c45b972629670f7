"""The default classifier beside scikit-learn on the same test: the school samples, and the files in GATELAB_TEXTS.

The peer reads words or runs of one to three characters, and trains on our validation examples too.
"""

import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np

from bundler import tools
from bundler.cache import cached
from bundler.paths import REQUIREMENTS
from gatelab.classify import Settings, finish, read_examples, sample_file
from gatelab.classify.problem import prepare
from gatelab.classify.run import solve
from gatelab.classify.splitting import TEST

PEER, LOCK = Path(__file__).with_name("classify_peer.py"), REQUIREMENTS / "classify-peers.txt"


def install(folder):
    options = ("--quiet", "--require-hashes", "--target", folder, "-r", LOCK)
    tools.run("install scikit-learn", sys.executable, "-m", "pip", "install", *options)


def beside_the_peer(name, data):
    problem = finish(prepare(read_examples(data), Settings()))
    summary, case = finish(solve(problem, Settings())).summary, {"words": problem.encoding.words}
    for part, chosen in {"train": problem.parts != TEST, "test": problem.parts == TEST}.items():
        case[part] = [[problem.texts[row] for row in np.flatnonzero(chosen)], problem.labels[chosen].tolist()]
    packages = os.environ | {"PYTHONPATH": str(cached("classify-peers", [LOCK], install))}
    peer = subprocess.check_output([sys.executable, "-P", PEER], input=json.dumps(case).encode(), env=packages)
    ours = {"model": summary["test"], "alone": summary["alone"], **summary["baselines"]}
    scores = {method: score["accuracy"] for method, score in ours.items()} | json.loads(peer)
    return {
        "case": name,
        "texts": len(problem.texts),
        **{method: round(100 * one, 1) for method, one in scores.items()},
    }


def run(_):
    files = {name: sample_file(name) for name in ("school_ko", "school_en")}
    for path in map(Path, filter(None, os.environ.get("GATELAB_TEXTS", "").split(os.pathsep))):
        files[path.name] = path.read_bytes()
    return [beside_the_peer(name, data) for name, data in files.items()]
