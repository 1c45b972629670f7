"""One training step (forward, backward, update) in the site's own worker, beside TensorFlow.js and jax-js.

All three take plain SGD steps from the same weights on the same float32 batch, and their losses must agree. Each peer
runs in its fastest form, with compiling and warm-up left out. The figure is the median, over interleaved rounds, of
a round's mean step: a worker's clock ticks every 0.1 ms, which is too coarse for a single step.
Given tokens, jax-js looks up rows of W, as we do. TensorFlow.js's layers can only take them as one-hot vectors.
"""

import json
import shutil
import statistics
import tempfile
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from browser.support import chromium
from browser.support.lab import DIST, wait_ready
from browser.support.server import Host
from browser.support.worker_calls import KEEP_WORKER, call_worker
from bundler import tools
from bundler.paths import NODE_MODULES
from gatelab.cells import CELLS
from gatelab.networks import Design, ManyToOne


class Size(NamedTuple):
    steps: int  # of time
    inputs: int
    units: int
    per_round: int  # training steps
    batch: int = 32
    tokens: bool = False


HERE = Path(__file__).parent
RATE, ROUNDS, WARM_UP = 0.01, 5, 3
SIZES = {
    "small": Size(steps=20, inputs=1, units=16, per_round=30),
    "medium": Size(steps=50, inputs=3, units=32, per_round=10),
    "large": Size(steps=100, inputs=32, units=64, per_round=4),
    "tokens": Size(steps=40, inputs=1000, units=32, per_round=4, tokens=True),
    "odd": Size(steps=37, inputs=5, units=27, per_round=10, batch=29),
}
# TensorFlow.js's back ends; for jax-js, one product for all gates or one for each.
FORMS = {"tfjs": ("wasm", "cpu", "webgl"), "jaxjs": ("joined", "separate")}

# The peers get a worker too: on a busy machine the browser favours its main thread.
PEERS_PAGE = '<!doctype html><script>new Worker("peers.js").onmessage = () => (window.up = true);</script>'


def write_peers_site(folder):
    tools.install_node_packages(HERE)
    build = (
        "require(process.argv[1]).buildSync({entryPoints: [process.argv[2]], outdir: process.argv[3], bundle: true})"
    )
    tools.run(
        "bundle the peers", tools.node_program(), "-e", build, NODE_MODULES / "esbuild", HERE / "peers.js", folder
    )
    for wasm in (HERE / "node_modules/@tensorflow/tfjs-backend-wasm/dist").glob("*.wasm"):
        shutil.copy(wasm, folder)
    (folder / "index.html").write_text(PEERS_PAGE)


def time_peer(peers, library, form, steps):
    return peers.evaluate("(args) => peers.time(...args)", [library, form, steps])


def promising_forms(peers, library, task, our_losses):
    """Three steps can tell a hopeless form, but not the better of two close ones."""
    trials = {}
    for form in FORMS[library]:
        if peers.evaluate(
            "([library, form, task]) => peers.prepare(library, form, JSON.parse(task))", [library, form, task]
        ):
            warm_up = time_peer(peers, library, form, WARM_UP)
            np.testing.assert_allclose(warm_up["losses"], our_losses, rtol=1e-4, err_msg=f"{library} {form}")
            trials[form] = min(warm_up["ms"])
    return [form for form, ms in trials.items() if ms < 2 * min(trials.values())]


def measure(site, peers, cell, size):
    length, inputs, units, steps, batch, tokens = SIZES[size]
    rng = np.random.default_rng(0)
    x = rng.integers(inputs, size=(batch, length)) if tokens else rng.normal(size=(batch, length, inputs))
    y = rng.normal(size=(batch, 1))
    task = {"cell": cell, "inputs": inputs, "x": x.tolist(), "y": y.tolist(), "rate": RATE}
    weights = {name: array.tolist() for name, array in ManyToOne(Design(cell, inputs, units, 1)).weights().items()}

    def time_ours(steps):
        return call_worker(site, "speed.time_steps", **task, units=units, steps=steps)

    first = time_ours(steps)
    assert first["by_kernels"]
    losses = first["losses"][:WARM_UP]
    timers = {("gatelab", "worker"): time_ours}
    for library in FORMS:
        for form in promising_forms(peers, library, json.dumps({**task, "weights": weights}), losses):
            timers[library, form] = partial(time_peer, peers, library, form)
    samples = {name: [] for name in timers}
    for _ in range(ROUNDS):
        for name, timer in timers.items():
            samples[name].append(statistics.fmean(timer(steps)["ms"]))
    ms, forms = {}, {}
    for (library, form), times in samples.items():
        if (median := statistics.median(times)) < ms.get(library, float("inf")):
            ms[library], forms[library] = median, form
    row = {"cell": cell, "size": size} | {f"{name}_ms": round(median, 2) for name, median in ms.items()}
    row |= {f"times_{library}": round(ms[library] / ms["gatelab"], 2) for library in FORMS}
    return row | {f"{library}_form": forms[library] for library in FORMS}


def run(playwright):
    with tempfile.TemporaryDirectory() as folder:
        write_peers_site(Path(folder))
        with Host(Path(folder)) as theirs, Host(DIST / "site") as ours, chromium.launch(playwright) as browser:
            site = browser.new_page()
            site.add_init_script(KEEP_WORKER)
            site.goto(ours.url + "#/memory?embed=1")
            wait_ready(site)
            rows = []
            for cell in CELLS:
                for size in SIZES:
                    with browser.new_page() as peers:
                        peers.goto(theirs.url)
                        peers.wait_for_function("window.up")
                        rows.append(measure(site, peers.workers[0], cell, size))
            return rows
