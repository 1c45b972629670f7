"""The classifying lesson, from data to a handed-in report."""

import io
import json
import math
import re
from pathlib import Path

import pytest
import xlsxwriter
from playwright.sync_api import expect

from browser.support.lab import settle, value, visit, wait_ready
from browser.support.notebook import downloaded, give_files, store
from browser.support.questions import progress_code, solve
from gatelab.classify import Settings
from gatelab.course.lessons.classify.lab import sample
from gatelab.course.quiz import bank
from unit.notebooks import COURSE

QUICK = "#/classify?lang=en&hide=questions&units=8&steps=30"
THINGS = [f"{day} {thing}" for day in ("Monday", "Friday", "Sunday", "Today", "Spring") for thing in "abcdefghijkl"]
TYPED = "\n".join(
    f"{thing} was{pause} <b>{word}</b>, {label}"
    for thing in THINGS
    for pause, word, label in [(",", "fun", "up"), ("", "dull", "down")]
)
SERIES = "date,value\n" + "\n".join(
    f"2024-{month:02}-{day:02},{month * day / 10}" for month in (1, 2, 3) for day in range(1, 29)
)


def train(page, figure="lab"):
    settle(page)
    page.locator(f"[data-figure={figure}]").get_by_test_id("train").click()
    settle(page)


def tab(page, name):
    page.get_by_test_id(f"tab-{name}").click()


@pytest.mark.wide
def test_three_cells_read_any_sentence_and_a_step_opens_in_the_stepper(shared_page):
    page = shared_page
    visit(page, QUICK + "&sample=school_ko&shuffle=1")
    train(page)
    page.get_by_test_id("in-earnest").click()
    expect(page.get_by_test_id("in-earnest")).to_have_count(0)
    expect(page.locator("[data-figure=inside] .reading-box")).to_have_count(3)
    box, tiles = page.locator("[name=text]"), page.get_by_test_id("lane-gru").locator(".reading-tile")
    box.fill("")
    expect(tiles).to_have_count(0)
    box.press_sequentially("급식 👍")
    expect(tiles).to_have_text(["급", "식", "␣", "👍"])
    expect(page.get_by_test_id("lane-gru").locator("[data-unseen]")).to_have_text(["👍"])

    page.locator("[name=colour]").select_option("z")
    page.locator("[name=of]").select_option("unit")
    tiles.nth(1).click()
    page.get_by_test_id("open-stepper").click()
    expect(page.locator(".stepper").get_by_test_id("position")).to_have_attribute("data-value", "2")
    assert value(page, "gate-z") == pytest.approx(float(tiles.nth(1).get_attribute("data-value")), abs=1e-4)
    expect(page.get_by_test_id("lane-rnn")).to_contain_text("no such gate")

    mistake = page.get_by_test_id("mistake").first
    mistake.click()
    expect(box).to_have_value(mistake.text_content())


def test_the_page_starts_from_the_librarys_defaults(shared_page):
    visit(shared_page, "#/classify?lang=en")
    if not shared_page.locator("[name=units]").is_visible():
        shared_page.get_by_text("More settings").click()
    for name in ("units", "rate", "seed"):
        expect(shared_page.locator(f"[name={name}]")).to_have_value(str(getattr(Settings(), name)))


def test_a_saved_model_answers_alike_and_a_bad_one_changes_nothing(shared_page):
    page = shared_page
    visit(page, QUICK + "&sample=school_en&seed=1")
    train(page)
    chance = value(page, "chance-lstm")
    sentence = page.locator("[name=text]").input_value()
    tab(page, "records")
    model, runs = downloaded(page, "save-model")[1], page.get_by_test_id("run").count()
    assert "keras" in json.dumps(json.loads(downloaded(page, "save-keras")[1])["cells"])
    tab(page, "use")
    give_files(page, "model-file", {"cut.json": model[:-40]})
    expect(page.get_by_role("alert")).to_be_visible()
    expect(page.locator("[name=model] option")).to_have_count(runs)

    give_files(page, "model-file", {"mine.json": model})
    expect(page.locator("[name=model] option:checked")).to_have_text("mine.json")
    page.get_by_test_id("keep-as-run").click()
    expect(page.get_by_test_id("run-title")).to_contain_text("mine.json")
    expect(page.get_by_test_id("accuracy-network")).to_have_count(0)
    page.locator("[name=text]").fill(sentence)
    expect(page.get_by_test_id("chance-lstm")).to_have_attribute("data-value", repr(chance))
    tab(page, "use")
    page.locator("[name=use-sample]").select_option("school_en")
    expect(page.get_by_test_id("answered")).to_contain_text("those do not count towards any score")
    give_files(page, "use-file", {"new.txt": b"the trip was fun\nthe bus was not good\nlunch was bad"})
    expect(page.get_by_test_id("answered")).to_have_text("The model answered 3 examples.")
    assert "2,the bus was not good," in downloaded(page, "save-answers")[1].decode()


def test_a_workbooks_sheet_and_label_column_can_be_changed(shared_page):
    page, file = shared_page, io.BytesIO()
    with xlsxwriter.Workbook(file) as book:
        for name, things in {"First": THINGS, "Second": THINGS[:30]}.items():
            sheet = book.add_worksheet(name)
            rows = [(f"{thing} was long", "ab"[n % 2], "xyz"[n % 3]) for n, thing in enumerate(things)]
            for line, row in enumerate([("text", "label", "team"), *rows]):
                sheet.write_row(line, 0, row)
    visit(page, "#/classify?lang=en&tab=data")
    give_files(page, "file", {"form.xlsx": file.getvalue()})
    expect(page.get_by_test_id("example-count")).to_have_text("60 sentences in 2 classes")
    page.locator("[name=sheet]").select_option("Second")
    expect(page.get_by_test_id("example-count")).to_have_text("30 sentences in 2 classes")
    page.locator("[name=column-label]").select_option("team")
    expect(page.get_by_test_id("example-count")).to_have_text("30 sentences in 3 classes")


def test_it_asks_which_column_and_labels_can_be_merged_and_dropped(shared_page):
    page = shared_page
    rows = (f"{thing} was long,{'ab'[n % 2]},{'wxyz'[n % 4]}" for n, thing in enumerate(THINGS))
    visit(page, "#/classify?lang=en&tab=data")
    give_files(page, "file", {"form.csv": "\n".join(["note,mood,team", *rows]).encode()})
    page.get_by_test_id("data-answers").get_by_text("team").click()
    expect(page.get_by_test_id("columns")).to_have_text("Text: note · Label: team · Group: (none)")
    page.get_by_label("New name for “x”").fill("w")
    page.keyboard.press("Enter")
    expect(page.get_by_test_id("class")).to_have_text(["w30", "y15", "z15"])
    page.get_by_label("z (15)").click()
    expect(page.get_by_test_id("class")).to_have_text(["w30", "y15"])

    folder = Path(__file__).parents[1] / "unit" / "classify" / "files"
    give_files(
        page, "file", {f"{name}.csv": (folder / f"one_file_{name}.csv").read_bytes() for name in ("walk", "jump")}
    )
    expect(page.get_by_test_id("class")).to_have_text(["jump400", "walk400"])


def draw_circle(page, direction, radius, start=0.0, lift=True):
    pad = page.get_by_test_id("pad")
    pad.scroll_into_view_if_needed()
    box = pad.bounding_box()
    for step in range(13):
        angle = start + direction * step * math.pi / 6
        page.mouse.move(box["x"] + 150 + radius * math.cos(angle), box["y"] + 140 + radius * math.sin(angle))
        if step == 0:
            page.mouse.down()
    if lift:
        page.mouse.up()


def test_drawn_circles_are_taught_recognised_kept_and_pooled(open_site):
    page = open_site("#/classify?lang=en&hide=questions&pad=strokes")
    examples, answer = page.get_by_test_id("pad-example"), page.get_by_test_id("pad-lane-lstm").locator("[data-label]")
    for index, direction in enumerate((1, -1)):
        page.get_by_test_id("teach-class").nth(index).click()
        for radius in (60, 80, 100):
            draw_circle(page, direction, radius)
    page.get_by_test_id("teach").click()
    draw_circle(page, -1, 35, start=2, lift=False)
    expect(answer).to_have_attribute("data-label", "Anticlockwise")
    expect(page.get_by_test_id("read-path").locator("[data-value]")).to_have_count(24)
    page.mouse.up()
    draw_circle(page, 1, 120, start=4)
    expect(answer).to_have_attribute("data-label", "Clockwise")

    saved = downloaded(page, "save-gestures")[1]
    examples.first.click()
    page.get_by_test_id("undo-removal").click()
    expect(examples).to_have_count(6)
    page.get_by_test_id("remove-class").first.click()
    expect(examples).to_have_count(3)
    give_files(page, "pool-gestures", {"friend.json": saved})
    expect(examples).to_have_count(6)
    page.get_by_test_id("to-lab").click()
    expect(page.get_by_test_id("example-count")).to_have_text("6 recordings in 2 classes")
    page.reload()
    expect(examples).to_have_count(6)


def test_a_tap_after_a_quick_stroke_is_heard(open_site):
    page = open_site("#/classify?lang=en&hide=questions&pad=strokes", has_touch=True, is_mobile=True)
    page.get_by_test_id("pad").scroll_into_view_if_needed()
    box, fingers = page.get_by_test_id("pad").bounding_box(), page.context.new_cdp_session(page)
    for step, kind in enumerate(["touchStart", *["touchMove"] * 6, "touchEnd"]):
        touches = [{"x": box["x"] + 20 + 40 * step, "y": box["y"] + 100}] * (kind != "touchEnd")
        fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
    page.get_by_test_id("teach-class").last.tap()
    expect(page.get_by_test_id("teach-class").last).to_have_attribute("aria-pressed", "true")
    expect(page.get_by_test_id("pad-example")).to_have_count(1)


@pytest.mark.wide
def test_motion_is_recorded_or_the_page_says_why_not(open_site):
    page = open_site("#/classify?lang=en&hide=questions&pad=motion")
    page.get_by_test_id("record").click()
    expect(page.get_by_text("most laptops have no sensor")).to_be_visible()
    page.evaluate("""() => { setInterval(() => dispatchEvent(new DeviceMotionEvent("devicemotion",
        {accelerationIncludingGravity: {x: Math.sin(Date.now() / 99), y: 0, z: 9.81}})), 20) }""")
    page.get_by_test_id("record").click()
    expect(page.get_by_test_id("pad-example")).to_have_count(1)
    assert set(json.loads(downloaded(page, "save-gestures")[1])[0]["recordings"][0]["data"]["z"]) == {1}


def test_each_lab_hands_the_others_file_over(shared_page):
    page = shared_page
    visit(page, "#/classify?lang=en&tab=data&sample=school_en")
    give_files(page, "file", {"days.csv": SERIES.encode()})
    expect(page.get_by_test_id("data-problem")).to_have_attribute("data-code", "classify.is_series")
    expect(page.get_by_test_id("lab").get_by_test_id("train")).to_be_disabled()
    page.get_by_test_id("carry").click()
    expect(page.locator(".forecast").get_by_test_id("open-data")).to_have_text("days.csv")

    reviews = "id\tdocument\tlabel\n" + "\n".join(
        f"{n}\t{thing} was a long day\t{n % 2}" for n, thing in enumerate(THINGS)
    )
    for name, text in {"reviews.txt": reviews, "watch.csv": sample("watch")["text"]}.items():
        visit(page, "#/forecast?lang=en&tab=data")
        give_files(page, "file", {name: text.encode()})
        page.get_by_test_id("carry").click()
        expect(page.locator(".classify").get_by_test_id("open-data")).to_have_text(name)


def test_typed_sentences_and_their_run_survive_a_reload_and_reach_the_teacher(open_site):
    page = open_site(QUICK + "&shuffle=1")
    page.get_by_test_id("type").click()
    page.locator("[name=pasted]").fill(TYPED)
    page.get_by_test_id("read-pasted").click()
    expect(page.get_by_test_id("example-count")).to_have_attribute("data-value", "120")
    expect(page.locator("[name=shuffle]")).not_to_be_checked()
    page.locator("[name=note-prediction]").fill("Counting will do.")
    second = page.context.new_page()
    second.goto(page.url)
    wait_ready(second)
    train(page)
    accuracy = page.get_by_test_id("accuracy-network").get_attribute("data-value")
    tab(second, "result")
    expect(second.get_by_test_id("accuracy-network")).to_have_attribute("data-value", accuracy)
    second.close()
    page.reload()
    expect(page.get_by_test_id("accuracy-network")).to_have_attribute("data-value", accuracy)
    expect(page.locator("[name=text]")).to_have_value(re.compile("was,? <b>.+</b>$"))

    tab(page, "report")
    page.locator("[name=student-name]").fill("Student A")
    expect(page.get_by_test_id("report")).to_contain_text("written before the first training")
    visit(page, "#/notebook?lang=en")
    handed_in = downloaded(page, "hand-in")[1]
    assert b"Confusion matrix" in handed_in
    visit(page, "#/class?lang=en")
    give_files(page, "file", {"a.json": handed_in})
    page.get_by_role("button", name="Student A", exact=True).click()
    expect(page.get_by_test_id("report")).to_contain_text("Counting will do.")
    expect(page.get_by_test_id("report")).to_contain_text("Confusion matrix")


def test_the_lesson_lowers_no_score_and_renumbers_nothing(shared_page):
    page = shared_page
    marks = "/".join(f"{question}=0r1:100" for lesson in COURSE for question in bank.ids_of(lesson))
    store(page, "progress", progress_code(f"GL1;5;summary/{marks}"))
    visit(page, "#/classify?lang=en")
    solve(page, "classify.commonest", 5)
    visit(page, "#/?lang=en")
    assert value(page, "course-score") == 100
    expect(page.get_by_text("13 of 13")).to_be_visible()
    assert page.locator(".card-number").all_text_contents()[-4:] == ["11", "12", "13", "14"]
