"""Every prediction, made in the page: nothing shows before the guess, and then the lab shows Python's figures."""

import pytest
from playwright.sync_api import expect

from browser.support.lab import show_prediction, value, visit
from unit.course.quiz.test_predictions import IDS, outcome, trains, written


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
