"""The default memory race as a student meets it: how soon it moves, how long it takes, and how the page responds."""

import statistics

from browser.support import chromium
from browser.support.lab import DIST, visit, wait_lab, wait_ready
from browser.support.server import Host

STOPS = 7

WATCH = """window.longTasks = [];
new PerformanceObserver((list) => longTasks.push(...list.getEntries())).observe({ type: "longtask" });
window.Worker = class extends Worker {
  constructor(...args) {
    super(...args);
    this.addEventListener("message", ({ data }) => {
      if (data.json?.startsWith('{"progress"')) window.lastSlice = performance.now();
    });
  }
};"""
PRESS = "(id) => { const at = performance.now(); document.querySelector(`[data-testid=${id}]`).click(); return at; }"
MOVED = "document.querySelector('.job-controls progress').value > 0 && performance.now()"


def begin(page):
    """The time of the click, and that of the first new point on the curves."""
    began = page.evaluate(PRESS, "train")
    wait_lab(page, "running")
    return began, page.wait_for_function(MOVED).json_value()


def stop_ms(page, wait):
    """From the click until the worker's last slice of work."""
    begin(page)
    page.wait_for_timeout(wait)
    stopped = page.evaluate(PRESS, "stop")
    page.wait_for_timeout(1000)
    return max(0, page.evaluate("lastSlice") - stopped)


def run(playwright):
    with Host(DIST / "site") as host, chromium.launch(playwright) as browser:
        page = browser.new_page(viewport={"width": 1366, "height": 768})
        page.add_init_script(WATCH)
        page.goto(host.url + "#/memory")
        wait_ready(page)
        page.get_by_test_id("answer-rnn").wait_for()
        page.get_by_test_id("train").scroll_into_view_if_needed()
        page.wait_for_timeout(1000)

        began, moved = begin(page)
        wait_lab(page, timeout=300_000)
        ended = page.evaluate("lastSlice")
        page.wait_for_timeout(1000)
        tasks = page.evaluate("longTasks.map((task) => [task.startTime, task.duration])")
        visit(page, "#/memory?distance=100&steps=3000")
        stops = [stop_ms(page, 37 * n) for n in range(STOPS)]
    return [
        {
            "first_point_ms": round(moved - began),
            "race_s": round((ended - began) / 1000, 1),
            "tasks_over_50_ms": [round(ms) for at, ms in tasks if began <= at + ms and at <= ended],
            "tasks_over_50_ms_afterwards": [round(ms) for at, ms in tasks if at > ended],
            "stop_median_ms": round(statistics.median(stops)),
            "stop_worst_ms": round(max(stops)),
        }
    ]
