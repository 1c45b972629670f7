"""What both labs share: no work is lost, and nothing follows whatever was opened or run last."""

import json
import re

import pytest
from playwright.sync_api import expect

from browser.support.forecast import DAYS, QUICK, TABLE, give, open_table, press, reload, run_numbers, saved, tab, train
from browser.support.lab import ROOT, settle, value, visit, wait_lab, wait_ready
from browser.support.notebook import give_files
from browser.support.worker_calls import hold_job
from gatelab.cells.custom import checked_cell
from gatelab.course.notebook.file import checked
from gatelab.course.report.kept import filled, lab_facts
from gatelab.course.report.lab import own_words
from unit.cells.invented import min_gru
from unit.notebooks import as_file, notebook

STORED = ROOT / "tests" / "unit" / "stored"
PROJECT_1 = (STORED / "project-v1.json").read_bytes()
# What the release that wrote project-v2.json and labs-v1.json showed for their runs.
EARLIER_MAE, EARLIER_ACCURACY = 1.451218952804071, 1.0
NOTE = "<script>왜?</script>\n둘째 줄"

SENTENCES = "\n".join(
    f"{day} {thing} was {word}, {label}"
    for day in ("Monday", "Friday", "Sunday", "Today", "Spring")
    for thing in "abcdefghijkl"
    for word, label in [("fun", "up"), ("dull", "down")]
).encode()
# For each lab: a link with quick settings, a file of the student's own, and words of its sample's title.
LABS = {
    "forecast": (QUICK + "&seeds=2&cells=gru", TABLE.encode(), "Airline"),
    "classify": ("#/classify?lang=en&hide=questions,figure-inside&units=4&steps=10&seeds=1", SENTENCES, "School"),
}
WATCH = """window.calls = []; window.puts = []; window.sent = [];
const post = Worker.prototype.postMessage, put = IDBObjectStore.prototype.put;
Worker.prototype.postMessage = function (message) {
  calls.push(message.name);
  sent.push(...Object.values(message.attachments ?? {}).map((bytes) => bytes?.length));
  return post.call(this, message);
};
IDBObjectStore.prototype.put = function (...args) {
  puts.push(args[0].key ?? args[1]);
  if (puts.at(-1).includes("report/")) window.lastReport = args[0].data;
  return put.apply(this, args);
};"""


@pytest.fixture(params=LABS)
def lab(request, new_page, host):
    link, content, sample = LABS[request.param]
    page = new_page()
    page.add_init_script(WATCH)
    page.goto(host.url + link)
    wait_ready(page)
    return page, content, sample


def test_a_report_stays_about_what_was_chosen(lab):
    page, content, sample = lab
    report = page.get_by_test_id("report")
    train(page)
    tab(page, "report")
    expect(report).to_contain_text(sample)
    open_table(page, content, "mine.csv")
    tab(page, "report")
    expect(page.get_by_test_id("save-word")).to_be_disabled()
    tab(page, "compare")
    press(page, "compare")
    tab(page, "report")
    expect(report).to_contain_text(re.compile("Comparison 1.*mine.csv"))
    expect(report).not_to_contain_text(sample)

    train(page)
    tab(page, "report")
    page.locator("[name=note-question]").fill(NOTE)
    expect(page.get_by_test_id("save-word")).to_be_enabled()
    chosen = report.text_content()
    page.locator("[name=seed]").fill("3")
    train(page)
    tab(page, "data")
    page.locator("[name=sample]").select_option(index=1)
    expect(page.get_by_test_id("open-data")).not_to_have_text("mine.csv")
    train(page)
    tab(page, "report")
    assert report.text_content() == chosen
    assert "둘째 줄" not in page.evaluate("JSON.stringify(lastReport)")
    assert page.evaluate("sent").count(len(content)) == sum("-file/" in key for key in page.evaluate("puts")) == 1

    reload(page)
    assert report.text_content() == chosen
    assert page.evaluate("puts") == []
    page.locator("[name=reported-run]").select_option(index=2)
    expect(report).to_contain_text(re.compile("This report is aboutRun 3.*Seed 3.*mine.csv"))


@pytest.mark.wide
def test_data_and_runs_are_removed_and_come_back(lab):
    page, content, sample = lab
    open_table(page, content, "mine.csv")
    train(page)
    train(page)
    run_numbers(page, [1, 2])
    page.get_by_role("button", name="Remove Run 1").click()
    run_numbers(page, [2])
    tab(page, "report")
    page.locator("[name=note-limits]").fill("Few rows.")
    tab(page, "data")
    page.get_by_test_id("remove-data").click()
    expect(page.get_by_test_id("open-data")).to_contain_text(sample)
    expect(page.locator("[name=sample]")).not_to_contain_text("mine.csv")
    run_numbers(page, [])
    tab(page, "report")
    expect(page.get_by_text("shown as they were kept")).to_be_visible()
    expect(page.get_by_test_id("report")).to_contain_text("Run 2")
    for numbers in ([2], [1, 2]):
        page.get_by_test_id("undo").click()
        run_numbers(page, numbers)
    reload(page)
    expect(page.get_by_test_id("open-data")).to_have_text("mine.csv")
    run_numbers(page, [1, 2])


@pytest.mark.wide
def test_a_question_and_ticks_stay_and_a_join_certifies_no_new_prediction(open_site):
    page = open_site(QUICK + "&seeds=2&cells=lstm&transform=alone&until=2024-09")
    open_table(page)
    page.locator("[name=note-prediction]").fill("It will win")
    train(page)
    tab(page, "report")
    page.locator("[name=note-prediction]").fill("It will lose")
    tab(page, "data")
    rain = "day,rain\n" + "\n".join(f"{day},{number % 5}" for number, day in enumerate(DAYS))
    give_files(page, "join-file", {"rain.csv": rain.encode()})
    expect(page.get_by_test_id("data-overlap")).to_be_visible()
    tab(page, "compare")
    page.locator("[name=inputs-rain]").check()
    tab(page, "result")
    tab(page, "compare")
    expect(page.locator("[name=inputs-rain]")).to_be_checked()
    press(page, "compare")
    press(page, "open-chosen")
    tab(page, "records")
    assert b"2024-09-30" in saved(page, "save-csv")
    tab(page, "report")
    expect(page.get_by_test_id("report")).to_contain_text(
        re.compile("changed after training.*Run 2.*rain.csv.*2024-09-30")
    )


@pytest.mark.wide
@pytest.mark.parametrize("name", LABS)
def test_an_own_cell_is_trained_compared_reported_and_saved(open_site, name):
    cell, entries = "min_gru", notebook()
    entries["shelved"] = {"cell/min_gru": {"version": 1, "data": checked_cell(min_gru)}}
    page = open_site("#/notebook?lang=en")
    give_files(page, "notebook-file", {"cell.json": as_file(entries)})
    expect(page.get_by_test_id("undo-merge")).to_be_visible()
    link, content, _ = LABS[name]
    visit(page, f"{link.replace('cells=gru', f'cells=gru,{cell}')}&cell={cell}")
    open_table(page, content, "mine.csv")
    train(page)
    expect(page.get_by_test_id("run-title")).to_contain_text(cell)
    tab(page, "compare")
    press(page, "compare")
    expect(page.get_by_test_id("experiment")).to_contain_text(cell)
    tab(page, "report")
    expect(page.get_by_test_id("report").locator("pre")).to_contain_text(f"def {cell}(")
    tab(page, "records")
    model = saved(page, "save-model")

    elsewhere = open_site(link)
    give(elsewhere, "use-file", content, "again.csv")
    give(elsewhere, "model-file", model)
    elsewhere.get_by_test_id("keep-as-run").click()
    expect(elsewhere.get_by_test_id("run-title")).to_contain_text(cell)


@pytest.mark.wide
def test_stop_keeps_a_comparisons_finished_runs_and_no_report_is_saved_before(lab):
    page, _, _ = lab
    tab(page, "compare")
    press(page, "compare")
    page.locator("[name=seeds]").fill("4")
    if "forecast" in page.url:
        hold_job(page, "forecast.experiment.run", "done", 2)
    else:  # with the third run begun, so that the finished ones are not the latest news
        hold_job(page, "classify.compare_cells", "done", 2, beyond=1)
    page.get_by_test_id("compare").click()
    verdict, word = page.get_by_test_id("experiment-verdict"), page.get_by_test_id("save-word")
    expect(page.locator("[name=experiment] option:checked")).to_contain_text("Comparison 2")
    for shown in (1, 0):  # whichever comparison the student looks at meanwhile
        page.locator("[name=experiment]").select_option(index=shown)
        tab(page, "report")
        expect(word).to_be_disabled()
        tab(page, "compare")
    page.locator("[name=experiment]").select_option(index=1)
    tab(page, "report")
    page.get_by_test_id("lab").get_by_test_id("stop").click()
    expect(word).to_be_enabled()
    reload(page)
    tab(page, "compare")
    expect(verdict).to_have_attribute("data-done", "2")


@pytest.mark.wide
def test_a_lessons_prediction_leaves_the_report_and_the_hand_in_alone(open_site):
    page = open_site("#/classify?lang=en&tab=data&units=4&steps=10")
    open_table(page, SENTENCES, "mine.csv")
    page.get_by_test_id("lab").get_by_test_id("train").click()
    expect(page.get_by_test_id("run-title")).to_be_visible()
    tab(page, "report")
    page.locator("[name=note-interpretation]").fill("Mine is easy.")
    card = page.locator("[data-prediction]").first
    card.get_by_test_id("guess").first.click()
    card.get_by_test_id("try").click()
    expect(card).to_have_attribute("data-state", "done", timeout=180_000)
    expect(page.get_by_test_id("open-data")).not_to_have_text("mine.csv")
    tab(page, "report")
    expect(page.get_by_test_id("report")).to_contain_text(re.compile("Run 1.*mine.csv.*Mine is easy"))
    visit(page, "#/notebook?lang=en")
    page.locator("[name=student-name]").first.fill("Student A")
    handed_in = json.dumps(filled(checked(json.loads(saved(page, "hand-in")))))
    assert ("mine.csv" in handed_in, "School" in handed_in) == (True, False)


def merged(open_site, name):
    page = open_site("#/notebook?lang=en")
    give_files(page, "notebook-file", {name: (STORED / name).read_bytes()})
    expect(page.get_by_test_id("runs")).to_be_visible()
    return page


@pytest.mark.wide
@pytest.mark.parametrize("name", ["project-v2.json", "labs-v1.json"])
def test_forecasts_of_earlier_releases_open_whole(open_site, name):
    page = merged(open_site, name)
    visit(page, "#/workbench?lang=en")
    page.get_by_text("More on the test").click()
    assert value(page, "mae-network") == pytest.approx(EARLIER_MAE, rel=1e-4)
    expect(page.locator("[name=until]")).to_have_value("2024-03-25")
    tab(page, "compare")
    expect(page.get_by_test_id("experiment-verdict")).to_have_attribute("data-done", "4")
    tab(page, "report")
    expect(page.get_by_test_id("report")).to_contain_text(
        re.compile("Does rain matter.*rain.csv.*Comparison 1.*2024-03-25")
    )
    tab(page, "data")
    expect(page.locator("[name=sample] option:checked")).to_have_text("steps.csv + rain.csv")
    if name == "labs-v1.json":
        page.locator("[name=sample]").select_option(label="Typed data 1")
        expect(page.get_by_test_id("data-max")).to_have_text("77")


@pytest.mark.wide
def test_classifiers_of_an_earlier_release_open_whole(open_site):
    page = merged(open_site, "labs-v1.json")
    visit(page, "#/classify?lang=en&tab=result")
    assert value(page, "accuracy-network") == pytest.approx(EARLIER_ACCURACY)
    expect(page.get_by_test_id("open-data")).to_have_text("Typed data 1")
    run_numbers(page, [1, 2, 3])
    tab(page, "compare")
    expect(page.get_by_test_id("experiment-verdict")).to_have_attribute("data-done", "6")
    tab(page, "report")
    expect(page.get_by_test_id("report")).to_contain_text(re.compile("Fun or dull.*written before.*Comparison 1"))


@pytest.mark.wide
def test_a_report_is_handed_in_from_its_tab_with_a_name_given_last(lab):
    page, content, _ = lab
    open_table(page, content, "mine.csv")
    train(page)
    tab(page, "report")
    page.locator("[name=note-limits]").fill("Few rows.")
    page.get_by_test_id("to-hand-in").click()
    page.locator("[name=student-name]").fill("Student A")
    handed_in = checked(json.loads(saved(page, "hand-in")))
    ((report,), (facts,)) = filled(handed_in).values(), lab_facts(handed_in)
    assert report["byline"].startswith("Student A")
    assert [text for _, text in own_words(report)] == ["Few rows."]
    assert (facts["runs"], report["about"]["complete"], facts["outcome"]["network"] > 0) == (1, True, True)


@pytest.mark.wide
def test_two_tabs_see_one_lab(open_site):
    page = open_site(QUICK)
    other = page.context.new_page()
    other.goto(page.url)
    wait_ready(other)
    for one in (page, other):
        one.get_by_test_id("train").click()
    for one in (page, other):
        run_numbers(one, [1, 2])
    open_table(other)
    expect(page.get_by_test_id("open-data")).to_have_text("걸음.csv")


@pytest.mark.wide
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
    ]:
        give(page, test_id, content)
        expect(page.get_by_role("alert").filter(has_text=cause)).to_be_visible()
    page.locator("[name=window]").fill("150")
    expect(page.get_by_role("alert").filter(has_text="window of 150")).to_have_count(1)
    page.get_by_test_id("train").click()
    settle(page)
    wait_lab(page, "failed")
    expect(page.get_by_role("alert").filter(has_text="window of 150")).to_have_count(1)
    expect(page.get_by_test_id("story")).to_be_visible()
    expect(page.get_by_test_id("open-data")).to_have_text("kept.csv")

    give(page, "file", b"day,level\n" + "\n".join(f"{day},7" for day in DAYS).encode(), "flat.csv")
    expect(page.get_by_test_id("lab")).to_contain_text("constant")


@pytest.mark.wide
def test_a_long_training_says_how_far_it_is_and_stops(shared_page):
    page = shared_page
    visit(page, QUICK + "&sample=walk")
    settle(page)
    hold_job(page, "forecast.train", "step", 1)
    page.get_by_test_id("train").click()
    expect(page.get_by_role("img", name="Loss curve")).to_be_visible()
    expect(page.get_by_test_id("job-status")).to_contain_text("Training")
    page.get_by_test_id("pause").click()
    expect(page.get_by_test_id("pause")).to_have_text("Resume")
    page.get_by_test_id("stop").click()
    wait_lab(page, "idle")
    assert page.get_by_test_id("story").count() == 0


@pytest.mark.wide
def test_without_storage_the_lab_works(new_page, host):
    page = new_page()
    page.add_init_script("Object.defineProperty(window, 'indexedDB', { get() { throw new Error('blocked') } })")
    page.goto(host.url + QUICK)
    train(page)
    tab(page, "records")
    assert json.loads(saved(page, "save-model"))["format"] == "gatelab-model"
