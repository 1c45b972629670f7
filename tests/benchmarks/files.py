"""From choosing a weather file to its summary, its summer means and a forecast, at two sizes; and its memory."""

import statistics
import tempfile
import time
import tracemalloc
from pathlib import Path

import numpy as np

from browser.support import chromium
from browser.support.lab import DIST, wait_ready
from browser.support.notebook import OWN_COMPUTER
from gatelab.tables import read_series

SIZES, RUNS = (40_000, 400_000), 3


def weather_file(rows, seed):
    """Hourly, in the weather service's form: CP949, a title, and a tab before each time."""
    times = np.datetime_as_string(np.datetime64("1975-01-01T00:00") + np.arange(rows) * 60)
    readings = np.random.default_rng(seed).normal(12, 9, (rows, 3)).round(1).tolist()
    lines = [f"\t{at.replace('T', ' ')},108,{a},{b},{c}" for at, (a, b, c) in zip(times, readings, strict=True)]
    return "\r\n".join(["기온분석", "", "일시,지점,기온(℃),최저기온(℃),최고기온(℃)", *lines]).encode("cp949")


def seconds_to_read_and_train(browser, path, rows):
    """In a fresh page, so the time includes the reader's first use."""
    with browser.new_page() as page:
        page.add_init_script(OWN_COMPUTER)
        page.set_default_timeout(120_000)
        page.goto((DIST / "site" / "index.html").as_uri() + "#/forecast?tab=data")
        wait_ready(page)
        page.wait_for_selector('[data-testid="data"][data-state="done"]')
        start = time.perf_counter()
        page.get_by_test_id("file").set_input_files(path)
        page.wait_for_function(
            "(rows) => document.querySelector(`[data-testid=data-rows][data-value='${rows}']`)", arg=rows
        )
        read = time.perf_counter() - start
        page.wait_for_function("!document.querySelector('main [data-state=running]')")
        start = time.perf_counter()
        page.locator(".data-columns .segments").first.get_by_role("radio").nth(2).check()  # summer
        page.locator(".data-columns .segments").last.get_by_role("radio").last.check()  # by year
        page.wait_for_function("document.querySelector('[data-testid=data-rows]').dataset.value < 100")
        prepared = time.perf_counter() - start
        for step in ("every", "months"):
            page.get_by_test_id(f"undo-{step}").click()
        page.wait_for_selector(f'[data-testid=data-rows][data-value="{rows}"]')
        page.wait_for_function("!document.querySelector('main [data-state=running]')")
        start = time.perf_counter()
        page.get_by_test_id("train").click()
        page.get_by_test_id("mae-network").wait_for()
        return read, time.perf_counter() - start, prepared


def peak_bytes(data):
    """Under CPython."""
    tracemalloc.start()
    read_series(data)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def run(playwright):
    seconds = {rows: [] for rows in SIZES}
    with tempfile.TemporaryDirectory() as folder, chromium.launch(playwright) as browser:
        path = Path(folder) / "weather.csv"
        for seed in range(RUNS):
            for rows in SIZES:
                path.write_bytes(weather_file(rows, seed))
                seconds[rows].append(seconds_to_read_and_train(browser, path, rows))
    read_series(weather_file(100, 0))  # imports are no part of the peak
    medians, trained, prepared = (
        {rows: statistics.median(t[k] for t in times) for rows, times in seconds.items()} for k in range(3)
    )
    peaks = {rows: peak_bytes(weather_file(rows, 0)) for rows in SIZES}
    return [
        {
            "rows": rows,
            "on_screen_ms": round(medians[rows] * 1000),
            "times_smallest": round(medians[rows] / medians[SIZES[0]], 1),
            "summer_means_ms": round(prepared[rows] * 1000),
            "forecast_s": round(trained[rows], 1),
            "peak_mb": round(peaks[rows] / 1e6),
            "memory_times_smallest": round(peaks[rows] / peaks[SIZES[0]], 1),
        }
        for rows in SIZES
    ]
