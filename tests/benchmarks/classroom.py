"""Hand-in files to class tables, a workbook and clicks. Each has marks, four real runs and a report."""

import json
import re
import tempfile
import time
from pathlib import Path

from browser.support import chromium, forecast
from browser.support.lab import DIST, visit, wait_ready
from browser.support.notebook import OWN_COMPUTER, downloaded
from browser.support.server import Host
from unit.notebooks import as_file, progress_code, thirty
from unit.school import essay

STUDENTS = (112, 500)
NOTEBOOKS = thirty()
DONE = '[data-testid="class"][data-state="done"]'
OBSERVE = """durations = [];
const note = (entry) => entry.interactionId && durations.push(entry.duration);
new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type: "event", durationThreshold: 16 })"""


def real_shelves(page, url):
    page.goto(url + "#/workbench")
    wait_ready(page)
    for _ in range(4):
        forecast.train(page)
    forecast.tab(page, "report")
    page.locator("[name=note-question]").fill("다음 달 승객은 몇 명일까?")
    visit(page, "#/notebook")
    page.locator("summary", has_text="보고서:").wait_for()
    return json.loads(downloaded(page, "save")[1])["shelved"]


def hand_ins(count, saved):
    """Classes of thirty, each student with words of their own."""
    for place in range(count):
        room, seat = divmod(place, 30)
        one = NOTEBOOKS[seat]
        own = {
            "student": {"name": f"학생 {place}", "number": str(20101 + 100 * room + seat)},
            "progress": progress_code(
                re.sub(r";\d+;", f";{place};", one["stored"]["progress"]["data"]).rpartition("/")[0]
            ),
            "forecast-notes": {name: essay(f"{place} {name}") for name in ("question", "interpretation", "limits")},
        }
        stored = {**one["stored"], **{name: {"version": 1, "data": data} for name, data in own.items()}}
        yield f"{place}.json", as_file({**one, "stored": stored, "shelved": saved})


def clicks(page):
    """From each press to the frame that answers it, in milliseconds, as the browser times it. 16 means 16 or less."""
    page.evaluate(OBSERVE)
    presses = {
        "sort": page.locator("[data-sort=score]"),
        "all_classes": page.get_by_test_id("classes").get_by_role("radio").last,
        "hand_ins": page.get_by_test_id("hand-ins").first,
        "leave_out": page.locator("[name=counts]"),
        "open_student": page.locator("tbody .class-name button").nth(1),
        **{f"rubric_{n}": page.locator("[data-level=high]").nth(n) for n in range(5)},
        "next_student": page.get_by_test_id("student-next"),
        "collect": page.get_by_test_id("tab-collect"),
        "clear": page.get_by_test_id("clear"),
        "undo": page.get_by_test_id("undo"),
    }
    times = {}
    for name, control in presses.items():
        control.click()
        page.wait_for_selector(DONE)
        page.wait_for_timeout(500)  # for the entries to arrive
        times[name] = page.evaluate("Math.max(16, ...durations.splice(0))")
    rubric = max(times.pop(f"rubric_{n}") for n in range(5))
    whole_class = {f"{name}_ms": times.pop(name) for name in ("clear", "undo")}
    slowest = max(times, key=times.get)
    return {"rubric_click_ms": rubric, "slowest_other_click_ms": times[slowest], "slowest_click": slowest} | whole_class


def run(playwright):
    rows = []
    with Host(DIST / "site") as host, chromium.launch(playwright) as browser:
        with browser.new_page() as page:
            page.add_init_script(OWN_COMPUTER)
            shelved = real_shelves(page, host.url)
        for count in STUDENTS:
            with browser.new_page() as page, tempfile.TemporaryDirectory() as folder:
                page.set_default_timeout(600_000)
                page.add_init_script(OWN_COMPUTER)
                for name, content in hand_ins(count, shelved):
                    Path(folder, name).write_bytes(content)
                page.goto(host.url + "#/class")
                page.wait_for_selector(DONE)
                began = time.perf_counter()
                page.get_by_test_id("file").set_input_files(list(Path(folder).iterdir()))
                page.wait_for_selector(f"{DONE} [data-testid=student]")
                table = time.perf_counter()
                downloaded(page, "save-workbook")
                seconds = {"table_s": round(table - began, 2), "workbook_s": round(time.perf_counter() - table, 2)}
                page.reload()
                page.wait_for_selector(f"{DONE} [data-testid=student]")
                seconds["reload_s"] = round(page.evaluate("performance.now()") / 1000, 2)
                rows.append({"students": count, "file_kb": len(content) // 1000, **seconds, **clicks(page)})
    return rows
