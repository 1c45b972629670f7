"""The default race and lesson 8's tasks, from the press of Train to the result.

With GATELAB_EARLIER naming another build's `dist/site`, they are timed there too.
"""

import os
import statistics
from pathlib import Path

from benchmarks.workbench import TIME, opened
from browser.support import chromium
from browser.support.lab import DIST, settle, visit
from browser.support.server import Host

CASES = {"race": "#/memory?"} | {task: f"#/shapes?task={task}&" for task in ("writing", "spacing", "numbers")}


def timings(browser, folder, seeds):
    """By case, the median time over the seeds, and the longest task."""
    found = {}
    with Host(folder) as host, opened(browser, host) as page:
        for case, route in CASES.items():
            runs = []
            for seed in seeds:
                visit(page, f"{route}seed={seed}")
                settle(page)
                page.get_by_test_id("train").scroll_into_view_if_needed()
                runs.append(page.evaluate(TIME, ["train", "body"]))
            found[case] = statistics.median(run[1] for run in runs), max([0, *(ms for run in runs for ms in run[2])])
    return found


def run(playwright):
    with chromium.launch(playwright) as browser:
        folder = os.environ.get("GATELAB_EARLIER")
        earlier = timings(browser, Path(folder), [1]) if folder else {}
        return [
            {"case": case, "ms": round(ms), "longest_task_ms": task}
            | ({"earlier_ms": round(earlier[case][0]), "ratio": round(ms / earlier[case][0], 2)} if earlier else {})
            for case, (ms, task) in timings(browser, DIST / "site", [1, 2, 3]).items()
        ]
