"""The page trains through the kernels, and never silently through NumPy."""

import numpy as np
import pytest

from browser.support.lab import wait_ready
from browser.support.worker_calls import KEEP_WORKER, call_worker
from gatelab.cells import CELLS
from gatelab.course.speed.lab import time_steps
from unit.cells.invented import peephole


def here(**task):
    job = time_steps(**task)
    with pytest.raises(StopIteration) as end:
        while True:
            next(job)
    return end.value.value


def test_every_cell_trains_through_its_kernel(new_page, host):
    page, rng = new_page(), np.random.default_rng(0)
    page.add_init_script(KEEP_WORKER)
    page.goto(host.url + "#/memory?embed=1")
    wait_ready(page)
    x, y = rng.normal(size=(5, 9, 3)).tolist(), rng.normal(size=(5, 1)).tolist()
    for cell in (*CELLS, peephole.spec):
        task = {"cell": cell, "inputs": 3, "units": 13, "x": x, "y": y, "rate": 0.02, "steps": 20}
        in_page, under_wasmtime = call_worker(page, "speed.time_steps", **task), here(**task)
        assert in_page["by_kernels"] and under_wasmtime["by_kernels"]
        assert in_page["losses"] == pytest.approx(under_wasmtime["losses"], rel=1e-4)
