"""Long and short jobs with and without helper workers. The page is told how many cores it has."""

import os
import statistics

from benchmarks.workbench import TIME, WATCH
from browser.support import chromium
from browser.support.lab import DIST, settle, wait_ready
from browser.support.notebook import OWN_COMPUTER
from browser.support.server import Host

COMPARE = "#/workbench?tab=compare&transform=alone"
CASES = {
    "long comparison": f"{COMPARE}&sample=co2&window=24&sizes=24,32&seeds=10",
    "short comparison": f"{COMPARE}&sample=airline&seeds=2",
}
TRIES = 3


def timed(browser, host, link, cores):
    """In a fresh page, so the helper's start is part of the time."""
    with browser.new_page() as page:
        page.add_init_script(OWN_COMPUTER)
        page.set_default_timeout(300_000)
        page.add_init_script(f"{WATCH} Object.defineProperty(navigator, 'hardwareConcurrency', {{ value: {cores} }});")
        page.goto(host.url + link)
        wait_ready(page)
        settle(page)
        _, whole, _ = page.evaluate(TIME, ["compare", "[data-testid=experiment]"])
        return whole, len(page.workers), page.get_by_test_id("experiment").text_content()


def run(playwright):
    rows = []
    with chromium.launch(playwright) as browser, Host(DIST / "site") as host:
        for case, link in CASES.items():
            tries = [[timed(browser, host, link, cores) for cores in (1, os.cpu_count())] for _ in range(TRIES)]
            one, every = (statistics.median(pair[side][0] for pair in tries) for side in (0, 1))
            rows.append(
                {
                    "case": case,
                    "one_worker_ms": round(one),
                    "ms": round(every),
                    "gain": round(one / every, 2),
                    "workers": tries[-1][1][1],
                    "same_results": len({text for pair in tries for _, _, text in pair}) == 1,
                }
            )
    return rows
