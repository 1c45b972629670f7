"""The forecast lab through the page: a default run, an experiment of 45 runs, and the largest network's Stop."""

import statistics

import numpy as np

from browser.support import chromium
from browser.support.lab import DIST, settle, visit, wait_lab, wait_ready
from browser.support.notebook import OWN_COMPUTER
from browser.support.server import Host
from gatelab.samples.generated import generate

SAMPLES, SEEDS, ROWS = ("airline", "co2", "seattle"), 3, 2000

WATCH = """window.longTasks = [];
new PerformanceObserver((list) => longTasks.push(...list.getEntries())).observe({ type: "longtask" });"""
# Presses a button. Gives the milliseconds until `first` is on the page and until the lab is done, and the long tasks.
TIME = """([button, first]) => new Promise((done) => {
  const began = performance.now();
  let shown, ran;
  const watcher = new MutationObserver(() => {
    if (document.querySelector(first)) shown ??= performance.now() - began;
    const { state } = document.querySelector("[data-testid=lab]").dataset;
    ran ||= state === "running";
    if (!ran || state !== "done" || shown === undefined) return;
    watcher.disconnect();
    const whole = performance.now() - began;
    const tasks = () => longTasks.filter((task) => task.startTime >= began).map((task) => Math.round(task.duration));
    setTimeout(() => done([shown, whole, tasks()]), 200);
  });
  watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
  document.querySelector(`[data-testid=${button}]`).click();
})"""
STOP = """async (turn) => {
  const began = performance.now();
  document.querySelector("[data-testid=stop]").click();
  const box = document.querySelector("[name=seed]");
  box.value = turn + 1;
  box.dispatchEvent(new Event("input", { bubbles: true }));
  do await new Promise((done) => setTimeout(done));
  while (document.querySelector("[data-testid=lab]").dataset.state === "running");
  return performance.now() - began;
}"""


def opened(browser, host):
    page = browser.new_page(viewport={"width": 1366, "height": 768})
    page.add_init_script(OWN_COMPUTER)
    page.set_default_timeout(120_000)
    page.add_init_script(WATCH)
    page.goto(host.url + "#/forecast")
    wait_ready(page)
    return page


def default_runs(page):
    """By sample, the median time over a few seeds, and the longest task."""
    medians = {}
    for sample in SAMPLES:
        runs = []
        for seed in range(SEEDS):
            visit(page, f"#/forecast?sample={sample}&seed={seed}")
            settle(page)
            runs.append(page.evaluate(TIME, ["train", "[data-testid=mae-network]"]))
        medians[sample] = statistics.median(run[1] for run in runs), max([0, *(ms for run in runs for ms in run[2])])
    return medians


def experiment(page):
    days = np.datetime64("2018-01-01") + np.arange(ROWS).astype("m8[D]")
    values = generate(length=ROWS, period=7, walk=1).target
    table = "date,value\n" + "\n".join(map("{},{}".format, days, values))
    visit(page, "#/forecast?tab=data&windows=7,14,30")
    page.get_by_test_id("file").set_input_files({"name": "days.csv", "mimeType": "text/csv", "buffer": table.encode()})
    page.get_by_test_id("open-data").get_by_text("days.csv").wait_for()
    page.get_by_test_id("tab-compare").click()
    settle(page)
    first, whole, tasks = page.evaluate(TIME, ["compare", "[data-testid=experiment]"])
    runs = page.get_by_test_id("experiment-verdict").get_attribute("data-done")
    case = f"{runs} runs on {ROWS} rows"
    return {"case": case, "first_ms": round(first), "ms": round(whole), "longest_task_ms": max([0, *tasks])}


def largest_stop(page):
    """From Stop until Python answers the next question, at the largest settings."""
    visit(page, "#/forecast?units=64&layers=3&bidirectional=1&window=200")
    settle(page)
    waits = []
    for turn in range(3):
        page.get_by_test_id("train").click()
        page.wait_for_timeout(1500 + 70 * turn)
        waits.append(page.evaluate(STOP, turn))
        wait_lab(page, "idle")
    return {"case": "Stop, largest network", "ms": round(max(waits))}


def run(playwright):
    with chromium.launch(playwright) as browser, Host(DIST / "site") as host, opened(browser, host) as page:
        rows = [
            {"case": f"default run, {sample}", "ms": round(ms), "longest_task_ms": task}
            for sample, (ms, task) in default_runs(page).items()
        ]
        return [*rows, experiment(page), largest_stop(page)]
