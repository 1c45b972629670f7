"""The forecast lab loses no work: across reloads, tabs and project files, and whatever is loaded."""

import json

import pytest
from playwright.sync_api import expect

from browser.support.forecast import DAYS, QUICK, give, open_table, press, reload, run_numbers, saved, tab, train
from browser.support.lab import ROOT, settle, value, visit, wait_lab, wait_ready
from browser.support.notebook import stored_key

PROJECT_1 = (ROOT / "tests" / "unit" / "stored" / "project-v1.json").read_bytes()
NOTE = "<script>왜?</script>\n둘째 줄"
SLOW = "#/forecast?lang=en&units=64&layers=3&window=40&bidirectional=1&steps=20000&rate=0.000001"

WATCH = """window.calls = []; window.puts = [];
const post = Worker.prototype.postMessage, put = IDBObjectStore.prototype.put;
Worker.prototype.postMessage = function (...args) { calls.push(args[0].name); return post.apply(this, args); };
IDBObjectStore.prototype.put = function (record) {
  puts.push(record.key);
  if (record.key.endsWith("report/forecast")) window.lastReport = record.data;
  return put.call(this, record);
};"""
KEPT = """() => new Promise((done) => {
  indexedDB.open("gatelab").onsuccess = ({ target: { result } }) => {
    result.transaction("shelf").objectStore("shelf").getAllKeys().onsuccess = ({ target }) => done(target.result);
  };
})"""


def test_work_survives_a_reload_unscored_and_travels_in_a_project(new_page, host, shared_page):
    page = new_page()
    page.add_init_script(WATCH)
    page.goto(host.url + QUICK + "&seeds=2&ahead=9")
    train(page)
    open_table(page)
    train(page)
    score = value(page, "mae-network")
    tab(page, "compare")
    press(page, "compare")
    tab(page, "report")
    page.locator("[name=note-question]").fill(NOTE)
    assert "2024" not in page.url
    visit(page, "#/licences?lang=en")
    assert "둘째 줄" in page.evaluate("JSON.stringify(window.lastReport)")
    page.go_back()
    assert sum("forecast-file" in key for key in page.evaluate("puts")) == 1

    reload(page)
    wait_lab(page)
    tab(page, "result")
    assert value(page, "mae-network") == score
    assert {"forecast.plan", "forecast.show"} & set(page.evaluate("calls")) == {"forecast.plan"}

    tab(page, "records")
    home = shared_page
    visit(home, "#/forecast?lang=en")
    give(home, "project-file", saved(page, "save-project"))
    run_numbers(home, [1, 2])
    tab(home, "result")
    assert value(home, "mae-network") == score
    tab(home, "future")
    expect(home.get_by_test_id("future")).to_have_attribute("data-steps", "9")
    tab(home, "compare")
    expect(home.get_by_test_id("experiment-verdict")).to_have_attribute("data-done", "6")
    tab(home, "report")
    expect(home.locator("[name=note-question]")).to_have_value(NOTE)

    tab(page, "records")
    page.get_by_role("button", name="Remove run 2").click()
    run_numbers(page, [1])
    train(page)
    run_numbers(page, [1, 2])
    page.get_by_role("button", name="Remove run 1").click()
    page.get_by_test_id("undo").click()
    run_numbers(page, [1, 2])

    page.evaluate('(key) => localStorage[key] = \'{"version":1,"data":null}\'', stored_key(page, "forecast-notes"))
    reload(page)
    tab(page, "report")
    expect(page.locator("[name=note-question]")).to_have_value("")


def test_two_tabs_see_one_lab_and_clearing_stops_a_training_in_either(open_site):
    page = open_site(QUICK)
    other = page.context.new_page()
    other.goto(page.url)
    wait_ready(other)
    for one in (page, other):
        one.get_by_test_id("train").dispatch_event("click")
    for one in (page, other):
        run_numbers(one, [1, 2])

    give(page, "project-file", PROJECT_1)
    page.get_by_test_id("add").click()
    run_numbers(other, [1, 2, 3])
    assert len(json.loads(saved(other, "save-project"))["runs"]) == 3
    settle(page)

    open_table(other)
    visit(other, SLOW)
    other.get_by_test_id("train").click()
    expect(other.get_by_test_id("job-status")).to_contain_text("Training")
    page.get_by_test_id("start-over").click()
    page.get_by_test_id("replace").click()
    wait_lab(other, "idle")
    expect(other.get_by_test_id("open-data")).to_contain_text("Airline")
    run_numbers(other, [])
    assert not [key for key in page.evaluate(KEPT) if "forecast-file" in key or "forecast-run" in key]
    page.get_by_test_id("undo").click()
    run_numbers(other, [1, 2, 3])


def damaged(path, junk):
    project = holder = json.loads(PROJECT_1)
    *keys, last = path
    for key in keys:
        holder = holder[key]
    holder[last] = junk
    return json.dumps(project).encode()


def test_bad_input_names_its_cause_and_keeps_the_work(shared_page):
    page = shared_page
    visit(page, QUICK)
    open_table(page, name="kept.csv")
    train(page)
    for test_id, content, cause in [
        ("file", b"", "empty"),
        ("file", b"%PDF-1.7\n1 0 obj", "PDF"),
        ("model-file", PROJECT_1, "not a Gate Lab model"),
        ("model-file", b" " * 10_000_001, "too large"),
        ("model-file", b"[" * 3000 + b"]" * 3000, "not a Gate Lab model"),
        ("project-file", PROJECT_1[:-30], "cut short"),
        ("project-file", damaged(["version"], 99), "newer"),
        ("project-file", damaged(["focus", "source", "choices"], {"header_row": 10**18}), "'focus'"),
        ("project-file", damaged(["notes"], None), "'notes'"),
        ("project-file", b"[" * 3000 + b"]" * 3000, "not a Gate Lab project"),
    ]:
        give(page, test_id, content)
        expect(page.get_by_role("alert").filter(has_text=cause)).to_be_visible()
    page.locator("[name=window]").fill("150")
    expect(page.get_by_role("alert").filter(has_text="window of 150")).to_have_count(1)
    page.get_by_test_id("train").click()
    settle(page)
    wait_lab(page, "failed")
    expect(page.get_by_role("alert").filter(has_text="window of 150")).to_have_count(1)
    expect(page.get_by_test_id("findings")).to_be_visible()
    expect(page.get_by_test_id("open-data")).to_have_text("kept.csv")

    give(page, "file", b"day,level\n" + "\n".join(f"{day},7" for day in DAYS).encode(), "flat.csv")
    expect(page.get_by_test_id("lab")).to_contain_text("constant")


def test_a_version_1_project_opens_whole(shared_page):
    page = shared_page
    visit(page, QUICK)
    open_table(page, name="mine.csv")
    give(page, "project-file", PROJECT_1)
    page.get_by_test_id("keep").click()
    expect(page.get_by_test_id("open-data")).to_have_text("mine.csv")
    give(page, "project-file", PROJECT_1)
    page.get_by_test_id("replace").click()
    run_numbers(page, [1])
    assert value(page, "validation-mae") == pytest.approx(1301.8617)
    tab(page, "report")
    expect(page.locator("[name=note-question]")).to_have_value("내일은 몇 걸음?")
    expect(page.get_by_test_id("report")).to_contain_text("Scores on")


def test_a_long_training_says_how_far_it_is_and_stops(shared_page):
    page = shared_page
    visit(page, SLOW + "&sample=walk")
    settle(page)
    page.get_by_test_id("train").click()
    expect(page.get_by_role("img", name="Loss curve")).to_be_visible()
    expect(page.get_by_test_id("job-status")).to_contain_text("Training")
    page.get_by_test_id("pause").click()
    expect(page.get_by_test_id("pause")).to_have_text("Resume")
    page.get_by_test_id("stop").click()
    wait_lab(page, "idle")
    assert page.get_by_test_id("findings").count() == 0


def test_without_storage_the_lab_works_and_says_so(new_page, host):
    page = new_page()
    page.add_init_script("Object.defineProperty(window, 'indexedDB', { get() { throw new Error('blocked') } })")
    page.goto(host.url + QUICK)
    train(page)
    tab(page, "records")
    expect(page.get_by_text("Save the project before you close")).to_be_visible()
    assert len(json.loads(saved(page, "save-project"))["runs"]) == 1
