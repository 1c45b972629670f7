"""One training step in the site's worker and under CPython, as the command line runs it, beside native PyTorch.

GATELAB_TORCH names a Python that has PyTorch. All three take plain SGD steps from the same weights on the same batch,
and their losses must agree. PyTorch gets the better of one and two threads. The figure is the median, over
interleaved rounds, of a round's mean step after its first few.
"""

import json
import os
import statistics
import subprocess
import time
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.train import RATE, SIZES, WARM_UP
from browser.support import chromium
from browser.support.lab import DIST, settle, wait_ready
from browser.support.notebook import OWN_COMPUTER
from browser.support.server import Host
from browser.support.worker_calls import KEEP_WORKER, call_worker
from gatelab.cells.custom import cell_from_source
from gatelab.course.lessons.code import switches
from gatelab.course.speed.lab import time_steps
from gatelab.jobs import finish
from gatelab.networks import Design, ManyToOne
from unit.cells.invented import lstm, min_gru

CELLS = {"rnn": "rnn", "lstm": "lstm", "gru": "gru", "own lstm": lstm.spec, "own min_gru": min_gru.spec}
ROUNDS = 9


def measure(site, peer, name, size):
    length, inputs, units, per_round, batch, _ = SIZES[size]
    rng, cell, steps = np.random.default_rng(0), CELLS[name], WARM_UP + 2 * per_round
    x, y = rng.normal(size=(batch, length, inputs)).tolist(), rng.normal(size=(batch, 1)).tolist()
    ours = {"cell": cell, "inputs": inputs, "units": units, "x": x, "y": y, "rate": RATE, "steps": steps}
    weights = {key: array.tolist() for key, array in ManyToOne(Design(cell, inputs, units, 1)).weights().items()}

    def time_peer(threads, steps=steps):
        task = {"name": name, "weights": weights, "data": [x, y], "rate": RATE}
        print(json.dumps({"task": task, "threads": threads, "steps": steps}), file=peer.stdin, flush=True)
        return json.loads(peer.stdout.readline())

    timers = {
        "page": partial(call_worker, site, "speed.time_steps", **ours),
        "cpython": lambda steps=steps: finish(time_steps(**ours | {"steps": steps})),
        **{threads: partial(time_peer, threads) for threads in (1, 2)},
    }
    first = {who: timer(steps=WARM_UP) for who, timer in timers.items()}
    assert first["page"]["by_kernels"] and first["cpython"]["by_kernels"]
    for who in ("cpython",) if name == "gru" else ("cpython", 1):
        np.testing.assert_allclose(first[who]["losses"], first["page"]["losses"], rtol=1e-4, err_msg=f"{name} {who}")
    if min(first[2]["ms"]) > 1.5 * min(first[1]["ms"]):  # hopeless, and on a busy machine it would take minutes
        del timers[2]
    rounds = [{who: statistics.fmean(timer()["ms"][WARM_UP:]) for who, timer in timers.items()} for _ in range(ROUNDS)]
    page, cpython, *threads = (statistics.median(one[who] for one in rounds) for who in timers)
    ms = {"page_ms": page, "command_line_ms": cpython, "pytorch_ms": min(threads)}
    ratios = {"times_pytorch": min(threads) / page, "command_line_over_page": cpython / page}
    return {"cell": name, "size": size} | {key: round(value, 2) for key, value in (ms | ratios).items()}


def readiness(site):
    """From Run in the workshop until the cell is there, and then its first step, which compiles and checks it."""
    lab, times = site.locator("[data-figure=workshop] figure"), []
    for on in (["peephole"], ["coupled"], ["no_forget"], ["no_output"], ["no_input"]):
        lab.locator(".cm-content").click()
        site.keyboard.press("Control+a")
        site.keyboard.insert_text(source := switches.source(on))
        site.wait_for_timeout(5000)  # a student types for longer, and meanwhile the Python for their code starts
        task = {"cell": cell_from_source(source), "inputs": 1, "units": 16, "x": [[[1]]], "y": [[1]], "rate": RATE}
        began = time.perf_counter()
        site.keyboard.press("Control+Enter")
        site.wait_for_function("document.querySelector('[data-testid=weight-count]').dataset.value")
        assert call_worker(site, "speed.time_steps", **task, steps=1)["by_kernels"]
        times.append(1000 * (time.perf_counter() - began))
    return {"case": "from Run to the first step", "ms": round(statistics.median(times)), "worst_ms": round(max(times))}


def run(playwright):
    if not (python := os.environ.get("GATELAB_TORCH")):
        return [{"skipped": "set GATELAB_TORCH to a Python that has PyTorch"}]
    command, pipes = [python, "-P", Path(__file__).with_name("native_peer.py")], subprocess.PIPE
    with (
        subprocess.Popen(command, stdin=pipes, stdout=pipes, text=True) as peer,
        Host(DIST / "site") as host,
        chromium.launch(playwright) as browser,
    ):
        site = browser.new_page()
        site.add_init_script(OWN_COMPUTER)
        site.add_init_script(KEEP_WORKER)
        site.goto(host.url + "#/code?embed=1&figure=workshop&own=1")
        wait_ready(site)
        settle(site)
        ready = readiness(site)
        # The largest first, while the browser is still optimising Python's interpreter.
        return [*(measure(site, peer, name, size) for size in ("large", "medium", "small") for name in CELLS), ready]
