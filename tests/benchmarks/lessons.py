"""The default race and lesson 8's tasks, from the press of Train to the result."""

import statistics

from benchmarks.workbench import TIME, opened
from browser.support import chromium
from browser.support.lab import DIST, settle, visit
from browser.support.server import Host

CASES = {"race": "#/memory?"} | {task: f"#/shapes?task={task}&" for task in ("writing", "spacing", "numbers")}


def timings(browser):
    """By case, the median time over the seeds, and the longest task."""
    found = {}
    with Host(DIST / "site") as host, opened(browser, host) as page:
        for case, route in CASES.items():
            runs = []
            for seed in (1, 2, 3):
                visit(page, f"{route}seed={seed}")
                settle(page)
                page.get_by_test_id("train").scroll_into_view_if_needed()
                runs.append(page.evaluate(TIME, ["train", "body"]))
            found[case] = statistics.median(run[1] for run in runs), max([0, *(ms for run in runs for ms in run[2])])
    return found


def run(playwright):
    with chromium.launch(playwright) as browser:
        return [
            {"case": case, "ms": round(ms), "longest_task_ms": task} for case, (ms, task) in timings(browser).items()
        ]
