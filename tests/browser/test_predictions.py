"""Every prediction, made in the page: nothing shows before the guess, and then the lab shows Python's figures."""

import pytest
from playwright.sync_api import expect

from browser.support.lab import show_prediction, value, visit
from browser.support.worker_calls import hold_job
from unit.course.quiz.test_predictions import IDS, outcome, trains, written

pytestmark = pytest.mark.wide


@pytest.mark.parametrize("id", IDS)
def test_a_guess_meets_what_the_lab_computes(shared_page, id):
    page, route = shared_page, id.partition(".")[0]
    options, stated, _ = written(route, "ko")[id]
    visit(page, "#/licences")
    visit(page, f"#/{route}?hide=questions")
    show_prediction(page, id)
    card = page.locator(f'[data-prediction="{id}"]')
    expect(card.get_by_test_id("try")).to_be_disabled()
    assert card.get_by_test_id("actual").count() == 0

    guess = card.get_by_test_id("guess").first
    guess.click() if options else guess.fill("1,234")
    card.get_by_test_id("try").click()
    actual = card.get_by_test_id("actual").get_attribute("data-value")
    if options:
        assert actual == stated
    else:
        assert round(float(actual), len(stated.partition(".")[2])) == float(stated.replace("−", "-"))
        expect(card).to_contain_text("1,234")
    assert "{" not in card.inner_text()
    slot = page.locator(".figure-slot", has=card)
    expect(card).to_be_in_viewport()
    expect(slot.locator(".figure").first).to_be_in_viewport()
    if not trains(id):  # a seed fixes a run on one platform only
        for test_id, number in outcome(id, "ko").shown.items():
            assert value(slot, test_id) == pytest.approx(number, rel=1e-6, abs=1e-9)
    slot.get_by_test_id("undock").click()
    expect(slot.locator(".predictions-docked")).to_have_count(0)


def test_a_stopped_run_gives_no_verdict_and_its_guess_stands(open_site):
    page = open_site("#/shapes?hide=questions")
    show_prediction(page, "shapes.longer")
    card = page.locator('[data-prediction="shapes.longer"]')
    options = card.get_by_test_id("guess")
    options.first.click()
    options.last.click()
    hold_job(page, "shapes.train", "step", 1)
    card.get_by_test_id("try").click()
    page.get_by_test_id("stop").click()
    expect(card).to_contain_text("실험이 끝나지 않았습니다")
    assert card.get_by_test_id("actual").count() == 0

    page.reload()
    show_prediction(page, "shapes.longer")
    expect(options.last).to_have_attribute("aria-pressed", "true")
    expect(options.first).to_be_disabled()
    card.get_by_test_id("try").click()
    expect(card.get_by_test_id("actual")).to_have_attribute("data-value", "wrong")
    expect(card.locator(".prediction-reason")).to_contain_text(page.get_by_test_id("translation").inner_text())


def test_stopping_the_cell_that_learns_gives_no_verdict(open_site):
    page = open_site("#/lstm?hide=questions")
    show_prediction(page, "lstm.learned")
    figure = page.locator("[data-figure=learn]")
    figure.get_by_test_id("guess").first.click()
    hold_job(page, "gate_learning.train", "updates", 1)
    figure.get_by_test_id("try").click()
    figure.get_by_test_id("stop").click()
    expect(figure).to_contain_text("실험이 끝나지 않았습니다")
    assert figure.get_by_test_id("actual").count() == 0


def test_a_bad_box_gives_no_verdict(open_site):
    page = open_site("#/shapes?hide=questions")
    page.get_by_text("셀과 층 바꾸기").click()
    page.locator("[name=seed]").fill("x")
    card = page.locator('[data-prediction="shapes.cold"]')
    card.get_by_test_id("guess").fill("1")
    card.get_by_test_id("try").click()
    expect(card).to_contain_text("실험이 끝나지 않았습니다")
    expect(page.locator("[name=seed]")).to_be_focused()
    assert card.get_by_test_id("actual").count() == 0


@pytest.mark.parametrize("comeback", ["bring back", "type"])
def test_an_experiments_held_gate_is_freed_for_the_students_sentence(open_site, comeback):
    page = open_site("#/gru?text=mine&hide=questions", viewport={"width": 360, "height": 740})
    show_prediction(page, "gru.no_reset")
    page.get_by_test_id("guess").first.click()
    page.get_by_test_id("try").first.click()
    expect(page.locator(".formulas .badge")).to_have_count(1)
    expect(page.get_by_test_id("actual")).to_be_visible()
    notice, lab = page.locator(".set-aside").bounding_box(), page.get_by_test_id("lab").bounding_box()
    assert notice["y"] + notice["height"] <= lab["y"]

    page.get_by_label("읽을 문장").fill("mine") if comeback == "type" else page.get_by_test_id("bring-back").click()
    expect(page.get_by_label("읽을 문장")).to_have_value("mine")
    expect(page.locator(".formulas .badge")).to_have_count(0)
