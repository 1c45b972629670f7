"""Lesson 3 shows what Python computes."""

import pytest
from playwright.sync_api import expect

from browser.support.lab import follow, settle, value, visit
from gatelab.course import review
from gatelab.course.lessons.rnn.lab import fade
from unit.course.lessons.rnn.test_lab import LOOP, unroll


@pytest.fixture
def page(shared_page):
    visit(shared_page, "#/licences")
    visit(shared_page, "#/rnn")
    settle(shared_page)
    return shared_page


def assert_shows(page, step, **changes):
    """Only the steps that have been read have numbers."""
    settle(page)
    run, lab = unroll(**LOOP | changes), page.get_by_test_id("lab")
    assert (value(page, "state-h"), value(page, "output-y")) == pytest.approx((run["h"][step - 1], run["y"][step - 1]))
    for name, selector in {"h": ".net-node text", "y": ".review-face text"}.items():
        numbers = [float(text.replace("−", "-")) for text in lab.locator(selector).all_text_contents() if text]
        assert numbers == pytest.approx(run[name][:step], abs=0.0051)


def test_stepping_and_editing(page):
    assert_shows(page, 1)
    page.get_by_test_id("step").click()
    expect(page.get_by_test_id("narration")).to_contain_text("‘참고로’의 점수는 0")
    page.locator("input[name=U]").fill("-1.2")
    page.get_by_text("단어의 점수와 편향 바꾸기").click()
    page.locator("input[name=x2]").fill("0.5")
    assert_shows(page, 2, U=-1.2, xs=[1, 0.5, *review.SCORES[2:]])


def test_a_word_swaps_for_its_opposite_by_keyboard(page):
    page.get_by_role("button", name="‘재밌다!’ 반대말로").press("Enter")
    expect(page.get_by_role("button", name="‘별로다!’ 반대말로")).to_be_focused()
    assert_shows(page, 1, xs=[-1, *review.SCORES[1:]])


def test_a_link_with_inputs_of_its_own(page):
    visit(page, "#/rnn?xs=1,0,0,-1,0,0&step=6&V=-1.5")
    assert_shows(page, 6, xs=[1, 0, 0, -1, 0, 0], V=-1.5)


def test_folding_leaves_one_step_in_view_and_the_weights_alone(page):
    expect(page.get_by_test_id("lab").locator(".sheet-slot:not(.away)")).to_have_count(8)
    page.locator("input[name=W]").fill("0.5")
    follow(page, "#/rnn?view=folded")
    expect(page.get_by_test_id("lab").locator(".sheet-slot:not(.away)")).to_have_count(1)
    assert_shows(page, 1, W=0.5)


def test_pointing_at_a_weight_lights_it_at_every_step(page):
    page.locator(".term[data-part=W]").hover()
    expect(page.locator(".net [data-lit]")).to_have_count(8)


def test_the_star_moves(page):
    assert value(page, "left") == pytest.approx(fade(0.6, 0)["gap"][-1])
    page.get_by_role("button", name="‘좁고’에 ★").click()
    settle(page)
    assert value(page, "left") == pytest.approx(fade(0.6, 3)["gap"][-1])


def test_a_tap_on_a_word_or_a_circle_fades_nothing(open_site):
    page = open_site("#/rnn", has_touch=True, is_mobile=True, viewport={"width": 360, "height": 740})
    diagram = page.get_by_test_id("diagram").first
    for route in ("#/rnn", "#/gradients"):
        visit(page, route)
        for part in (".word-card", ".net-node"):
            diagram.locator(part).nth(2).tap()
            settle(page)
            assert diagram.locator("[data-lit]").count() == 0
