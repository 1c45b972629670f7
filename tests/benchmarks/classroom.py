"""Hand-in files to a class table and its workbook. Each has a course's marks, four real runs and a report."""

import json
import tempfile
import time
from pathlib import Path

from playwright.sync_api import expect

from browser.support import chromium, forecast
from browser.support.lab import DIST, visit, wait_ready
from browser.support.notebook import downloaded
from browser.support.server import Host
from unit.notebooks import as_file, thirty

CLASSES = (1, 10)  # of thirty students


def real_shelves(page, url):
    page.goto(url + "#/forecast")
    wait_ready(page)
    for _ in range(4):
        forecast.train(page)
    forecast.tab(page, "report")
    page.locator("[name=note-question]").fill("다음 달 승객은 몇 명일까?")
    visit(page, "#/notebook")
    page.locator("summary", has_text="보고서:").wait_for()
    return json.loads(downloaded(page, "save")[1])["shelved"]


def run(playwright):
    rows = []
    with Host(DIST / "site") as host, chromium.launch(playwright) as browser:
        with browser.new_page() as page:
            shelved = real_shelves(page, host.url)
        for classes in CLASSES:
            files = {}
            for group in range(classes):
                for one in thirty():
                    one["stored"]["student"]["data"]["number"] += str(group)
                    files[f"{len(files)}.json"] = as_file({**one, "shelved": shelved})
            with browser.new_page() as page, tempfile.TemporaryDirectory() as folder:
                for name, content in files.items():
                    Path(folder, name).write_bytes(content)
                page.goto(host.url + "#/class")
                page.wait_for_selector('[data-testid="class"][data-state="done"]')
                began = time.perf_counter()
                page.get_by_test_id("file").set_input_files(list(Path(folder).iterdir()))
                expect(page.get_by_test_id("student")).to_have_count(len(files), timeout=120_000)
                table = time.perf_counter() - began
                downloaded(page, "save-workbook")
                both = time.perf_counter() - began
            size = len(files["0.json"]) // 1000
            rows.append(
                {"students": len(files), "file_kb": size, "table_s": round(table, 2), "with_workbook_s": round(both, 2)}
            )
    return rows
