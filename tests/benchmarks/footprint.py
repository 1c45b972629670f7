"""The tab's memory over 200 lesson changes and 30 training runs. It reads /proc, so it needs Linux."""

import re
import sys
from pathlib import Path

from browser.support import chromium
from browser.support.lab import DIST, LESSONS, visit, wait_lab, wait_ready
from browser.support.server import Host

ROUNDS, CHANGES_A_ROUND = 10, 20
RUNS = ("#/memory?distance=5&seed={}", "#/forecast?seed={}", "#/forecast?sample=co2&cell=gru&seed={}")


def tab_megabytes(browser, page, measure="RssAnon"):
    """What the process of the page and its workers holds for itself, after a garbage collection.

    `VmHWM` is its peak, with the browser's own code that all tabs share.
    """
    page.request_gc()
    page.wait_for_timeout(500)
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    statuses = [
        Path(f"/proc/{process['id']}/status").read_text() for process in processes if process["type"] == "renderer"
    ]
    return round(max(int(re.search(rf"{measure}:\s*(\d+)", status)[1]) for status in statuses) * 1024 / 1e6)


def run(playwright):
    if sys.platform != "linux":
        return []
    with Host(DIST / "site") as host, chromium.launch(playwright) as browser:
        page = browser.new_page(viewport={"width": 1366, "height": 768})
        page.set_default_timeout(120_000)
        page.goto(host.url + "#/lstm")
        wait_ready(page)
        rows = [{"lesson_changes": 0, "training_runs": 0, "tab_mb": tab_megabytes(browser, page)}]
        for done in range(1, ROUNDS + 1):
            for change in range(CHANGES_A_ROUND):
                visit(page, f"#/{LESSONS[(done * CHANGES_A_ROUND + change) % len(LESSONS)]}")
            for route in RUNS:
                visit(page, route.format(done))
                page.get_by_test_id("train").click()
                wait_lab(page, "running")
                wait_lab(page)
            counts = {"lesson_changes": done * CHANGES_A_ROUND, "training_runs": done * len(RUNS)}
            rows.append({**counts, "tab_mb": tab_megabytes(browser, page)})
    return rows
