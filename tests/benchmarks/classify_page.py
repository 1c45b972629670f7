"""The classifying lab through the page: the sample, and 50,000 generated reviews from the file to the score.

With GATELAB_REVIEWS naming a file of labelled reviews, that file is used in their place. Memory needs Linux.
"""

import os
import sys
import time
from pathlib import Path

import numpy as np

from benchmarks.footprint import tab_megabytes
from benchmarks.workbench import TIME, WATCH
from browser.support import chromium
from browser.support.lab import DIST, settle, value, wait_ready
from browser.support.notebook import OWN_COMPUTER
from browser.support.server import Host
from browser.test_classify import draw_circle

REVIEWS, SYLLABLES = 50_000, 2000
MEMORY = {"tab_mb": "RssAnon", "peak_mb": "VmHWM"} if sys.platform == "linux" else {}
MOVING_CURVE = '[data-testid=curve]:not([data-points="1"])'


def generated_reviews():
    """Random syllables with the lengths of film reviews. The last of a review's two verdicts is its label."""
    rng = np.random.default_rng(0)
    shares = 1 / np.arange(1, SYLLABLES + 1)
    lengths = np.clip(rng.lognormal(3.3, 0.75, REVIEWS), 4, 140).astype(int)
    codes = ord("가") + rng.choice(SYLLABLES, lengths.sum(), p=shares / shares.sum())
    lines = ["id\tdocument\tlabel"]
    for number, review in enumerate(np.split(codes, lengths.cumsum()[:-1])):
        for place in np.sort(rng.choice(len(review), 2, replace=False)):
            label = rng.integers(2)
            review[place] = ord("싫좋"[label])
        lines.append(f"{number}\t{''.join(map(chr, review))}\t{label}")
    return "\n".join(lines).encode()


def timed_run(browser, page, case):
    settle(page)
    moving, whole, tasks = page.evaluate(TIME, ["train", MOVING_CURVE])
    return {
        "case": case,
        "curve_moves_ms": round(moving),
        "ms": round(whole),
        "longest_task_ms": max([0, *tasks]),
        "accuracy": round(value(page, "accuracy-network"), 4),
        "ngrams": round(value(page, "accuracy-ngrams"), 4),
        **{name: tab_megabytes(browser, page, measure) for name, measure in MEMORY.items()},
    }


def pad(page):
    """Five circles of each direction, then the time to train, and that from a movement to its answer."""
    page.get_by_role("radio", name="내 그림").check()
    for index, direction in enumerate((1, -1)):
        page.get_by_test_id("teach-class").nth(index).click()
        for radius in range(60, 110, 10):
            draw_circle(page, direction, radius)
    began, figure = time.perf_counter(), page.locator("[data-figure=draw] figure")
    page.get_by_test_id("teach").click()
    figure.and_(page.locator("[data-state=done]")).wait_for()
    trained = time.perf_counter()
    draw_circle(page, 1, 90, lift=False)
    page.get_by_test_id("read-path").wait_for()
    moved = time.perf_counter()
    for step in range(20):
        page.mouse.move(200 + 5 * step, 300)
        page.wait_for_function("document.querySelector('[data-figure=draw] figure').dataset.state === 'done'")
    answer_ms = round(1000 * (time.perf_counter() - moved) / 20)
    page.mouse.up()
    return {"case": "five circles each", "ms": round(1000 * (trained - began)), "answer_ms": answer_ms}


def run(playwright):
    named = os.environ.get("GATELAB_REVIEWS")
    name, data = (Path(named).name, Path(named).read_bytes()) if named else ("generated.tsv", generated_reviews())
    with Host(DIST / "site") as host, chromium.launch(playwright) as browser:
        page = browser.new_page(viewport={"width": 1366, "height": 768})
        page.set_default_timeout(120_000)
        page.add_init_script(WATCH)
        page.add_init_script(OWN_COMPUTER)
        page.goto(host.url + "#/classify")
        wait_ready(page)
        drawn = pad(page)
        sample = timed_run(browser, page, "school sentences")
        page.get_by_test_id("tab-data").click()
        page.get_by_test_id("file").set_input_files({"name": name, "mimeType": "text/plain", "buffer": data})
        began = time.perf_counter()
        page.get_by_test_id("open-data").get_by_text(name).wait_for()
        reading = {"read_ms": round(1000 * (time.perf_counter() - began))}
        return [
            drawn,
            sample,
            timed_run(browser, page, f"{value(page, 'example-count'):,.0f} reviews, {name}") | reading,
        ]
