"""From a cold navigation to the stepper's first result, against stock Pyodide with NumPy, in interleaved runs."""

import shutil
import statistics
import tempfile
from pathlib import Path

from browser.support import chromium
from browser.support.lab import DIST, wait_ready
from browser.support.server import Host
from bundler import runtime

RUNS, SLOW_LINK_RUNS = 7, 3
SLOW_LINK_BITS = 10_000_000

STOCK_PAGE = """<!doctype html><script>
new Worker("worker.mjs", { type: "module" }).onmessage = () => (document.documentElement.dataset.python = "ready");
</script>"""
STOCK_WORKER = """import { loadPyodide } from "./pyodide.mjs";
const pyodide = await loadPyodide();
await pyodide.loadPackage(new URL("%s", import.meta.url).href);
postMessage(pyodide.runPython("import numpy; float(numpy.tanh(1.0))"));"""
STOPWATCH = """new MutationObserver(() => {
  if (document.documentElement?.dataset.python === "ready") window.readyAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-python"] });"""


def write_stock_site(folder):
    shutil.copytree(runtime.PYODIDE, folder, dirs_exist_ok=True)
    wheel = runtime.wheel("numpy")
    shutil.copy(wheel, folder)
    (folder / "index.html").write_text(STOCK_PAGE)
    (folder / "worker.mjs").write_text(STOCK_WORKER % wheel.name)


def cold_start(playwright, url, host=None):
    """Milliseconds to ready and to the first text, and bytes sent, in a browser that has just been started."""
    with chromium.launch(playwright) as browser:
        page = browser.new_page(viewport={"width": 1366, "height": 768})
        page.set_default_timeout(120_000)
        page.add_init_script(STOPWATCH)
        page.wait_for_timeout(500)  # let the browser finish its own start
        if host:
            host.sent.clear()
        page.goto(url, wait_until="commit")
        wait_ready(page)
        sent = sum(size for _, size in host.sent) if host else 0
        text_at = page.evaluate("performance.getEntriesByName('first-contentful-paint')[0]?.startTime ?? 0")
        return page.evaluate("readyAt"), text_at, sent


def second_visit(playwright):
    """Once the offline copy is whole, in a new tab, on the slow link."""
    with Host(DIST / "site", compress=True, installable=True) as host, chromium.launch(playwright) as browser:
        context = browser.new_context(viewport={"width": 1366, "height": 768})
        context.add_init_script(STOPWATCH)
        first = context.new_page()
        first.goto(host.url + "#/lstm")
        first.wait_for_selector("[data-testid=offline][data-state=whole]", timeout=120_000)
        first.close()
        host.sent.clear()
        host.bits_per_second = SLOW_LINK_BITS
        page = context.new_page()
        page.goto(host.url + "#/lstm", wait_until="commit")
        wait_ready(page)
        page.wait_for_timeout(5000)  # the browser looks for an update a little later
        return {
            "case": "site, second visit",
            "ready_ms": round(page.evaluate("readyAt")),
            "transfer_mb": round(sum(size for _, size in host.sent) / 1e6, 3),
            "requests": [name for name, _ in host.sent],
        }


def compare(playwright, runs, contenders):
    """The first contender is the yardstick."""
    samples = {name: [] for name in contenders}
    for _ in range(runs):
        for name, (url, host) in contenders.items():
            samples[name].append(cold_start(playwright, url, host))
    medians = {
        name: [statistics.median(column) for column in zip(*rows, strict=True)] for name, rows in samples.items()
    }
    stock_ms = next(iter(medians.values()))[0]
    return [
        {
            "case": name,
            "ready_ms": round(ready),
            "times_stock": round(stock_ms / ready, 2),
            "text_ms": round(text) or None,
            "transfer_mb": round(sent / 1e6, 2) or None,
        }
        for name, (ready, text, sent) in medians.items()
    ]


def run(playwright):
    with tempfile.TemporaryDirectory() as folder:
        write_stock_site(Path(folder))
        with Host(Path(folder), compress=True) as stock, Host(DIST / "site", compress=True) as ours:
            theirs, stepper = (stock.url, stock), (ours.url + "#/lstm", ours)
            for contender in (theirs, stepper):
                cold_start(playwright, *contender)  # so that the server has its gzip ready
            single_file = ((DIST / "gatelab.html").as_uri() + "#/lstm", None)
            rows = compare(playwright, RUNS, {"stock": theirs, "site": stepper, "gatelab.html": single_file})
            stock.bits_per_second = ours.bits_per_second = SLOW_LINK_BITS
            rows += compare(playwright, SLOW_LINK_RUNS, {"stock, 10 Mbit/s": theirs, "site, 10 Mbit/s": stepper})
    return [*rows, second_visit(playwright)]
