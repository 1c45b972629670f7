"""Lesson 8 as a student uses it."""

import re

import pytest
from playwright.sync_api import expect

from browser.support.lab import settle, show_prediction, value, visit, wait_lab, wait_ready
from browser.support.notebook import store
from browser.support.worker_calls import hold_job
from gatelab.tasks.writing import MOST_CHARACTERS, story


@pytest.fixture
def page(shared_page):
    visit(shared_page, "#/")
    return shared_page


def test_an_answer_lights_the_inputs_that_can_reach_it(page):
    visit(page, "#/shapes")
    sees = {"many-to-many": "집", "stacked": "집", "bidirectional": "집에서봐", "encoder-decoder": "25"}
    page.get_by_test_id("next-answer").click(click_count=11)  # from the second answer round to the first
    for wiring, inputs in sees.items():
        expect(page.get_by_test_id(wiring).locator("svg .wiring-input[data-lit]")).to_have_text(list(inputs))


def test_spacing_trains_pauses_rewinds_and_opens_in_the_stepper(page):
    visit(page, "#/shapes?task=spacing")
    rewind, lab = page.locator("[name=rewind]"), page.get_by_test_id("lab")
    hold_job(page, "shapes.train", "step", 1)
    page.get_by_test_id("train").click()
    expect(rewind).to_be_visible()
    page.get_by_test_id("pause").click()
    expect(page.get_by_test_id("pause")).to_have_text("계속")
    page.get_by_test_id("pause").click()
    wait_lab(page)
    assert value(page, "score-two-way") > value(page, "score-one-way") + 0.4
    expect(page.get_by_test_id("spaced").last).to_have_text("동생이 학교 앞에서 떡국을 먹었다")

    trained = value(page, "score-one-way")
    for come_back in (lambda: (visit(page, "#/"), visit(page, "#/shapes?task=spacing")), page.reload):
        come_back()
        wait_lab(page)
        assert value(page, "score-one-way") == trained

    page.locator(".shapes-inside > summary").click()
    page.locator("[name=part]").select_option("2")
    expect(page.get_by_test_id("tape").get_by_role("button").first).to_have_text("다")
    page.get_by_test_id("step").click()
    assert 0 < value(page, "gate-f") < 1

    rewind.fill("0")
    expect(page.get_by_test_id("score-two-way")).to_have_text("0%")
    page.locator("[name=sentence]").fill("가")
    expect(lab.get_by_role("alert")).to_contain_text("2자부터")
    expect(page.get_by_test_id("tape")).to_have_count(0)  # not the sentence before the error

    page.locator("[name=sentence]").fill("내가 쓴 문장")
    for _ in range(2):
        page.get_by_test_id("another").click()
    page.get_by_test_id("bring-back").click()
    expect(page.locator("[name=sentence]")).to_have_value("내가 쓴 문장")


def test_pasted_text_is_checked_and_a_stopped_run_still_writes(page):
    visit(page, "#/shapes?source=own&lang=en&temperature=0&prompt=The")
    box, lab = page.locator("[name=own-text]"), page.get_by_test_id("lab")
    box.fill("<b>Too short.</b>")
    expect(lab.get_by_role("alert")).to_contain_text("too short")
    box.fill(story("en"))
    hold_job(page, "shapes.train", "step", 1)
    page.get_by_test_id("train").click()
    expect(page.locator("[name=rewind]")).to_be_visible()
    page.get_by_test_id("stop").click()
    wait_lab(page, "idle")
    lines = page.get_by_test_id("written").get_by_role("listitem")
    expect(lines.first).to_contain_text("The ")
    assert len(set(lines.all_text_contents())) == 1

    page.get_by_text("Write a passage to copy").click()
    expect(page.get_by_test_id("passage")).to_have_value(re.compile(r"^The.{100}"))

    box.fill("")
    expect(page.get_by_test_id("train")).to_be_disabled()
    expect(lines).to_have_count(5)


def test_a_text_saved_by_version_1_opens(new_page, host):
    page = new_page(shared=True)
    page.add_init_script("""localStorage.setItem("gatelab::shapes-text", '{"version":1,"data":"내가 쓴 글"}')""")
    page.goto(host.url + "#/shapes?source=own")
    wait_ready(page)
    page.get_by_test_id("resume").click()
    expect(page.locator("[name=own-text]")).to_have_value("내가 쓴 글")


@pytest.mark.wide
def test_a_run_on_the_students_text_survives_a_prediction_a_second_run_and_a_second_tab(open_site):
    page = open_site("#/shapes?source=own&lang=en")
    expect(page.get_by_text(f"200 to {MOST_CHARACTERS:,} characters")).to_be_visible()
    page.locator("[name=own-text]").fill(story("ko"))
    other = page.context.new_page()
    other.goto(page.url)
    wait_ready(other)
    for _ in range(2):
        page.get_by_test_id("train").click()
        settle(page)
        assert page.locator(".notice-error").count() == 0
    end = page.locator("[name=rewind]").input_value()
    expect(other.locator("[name=rewind]")).to_have_value(end)
    other.close()

    show_prediction(page, "shapes.cold")
    page.get_by_test_id("guess").fill("1")
    page.get_by_test_id("try").click()
    expect(page.get_by_test_id("actual")).to_have_text("1")
    page.reload()
    page.get_by_role("radio", name="My text").check()
    expect(page.locator("[name=rewind]")).to_have_value(end)
    expect(page.get_by_test_id("written")).to_contain_text("다")


def test_a_run_on_own_text_that_was_stored_as_version_1_opens(open_site):
    page = open_site("#/licences")
    setup = {"task": "writing", "cell": "gru", "layers": 1, "seed": 0, "text": story("ko"), "language": "ko"}
    store(page, "shapes-runs", {"writing": {"setup": setup, "until": 30}})
    visit(page, "#/shapes?source=own")
    expect(page.locator("[name=rewind]")).to_have_value("30")
