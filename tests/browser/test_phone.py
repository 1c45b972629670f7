"""The lessons' shared parts under a finger, 360 px wide."""

import pytest
from playwright.sync_api import expect

from browser.support.dragging import swipe
from browser.support.lab import settle, show_prediction, visit


@pytest.fixture
def page(shared_page):
    shared_page.set_viewport_size({"width": 360, "height": 740})
    visit(shared_page, "#/licences")
    return shared_page


@pytest.mark.parametrize(
    ("route", "handle", "dx", "dy"), [("metrics", "point-actual-2", 0, 120), ("basics", "drag-x", -120, 0)]
)
def test_the_tap_after_a_quick_drag_counts(page, route, handle, dx, dy):
    visit(page, f"#/{route}")
    swipe(page.get_by_test_id(handle), dx, dy)
    menu = page.get_by_test_id("lab").locator(".export-menu")
    swipe(menu.get_by_test_id("figure-menu"))  # a finger that does not move
    expect(menu).to_have_attribute("open", "")


def test_a_finger_on_a_sideways_handle_still_scrolls_the_page(page):
    visit(page, "#/basics")
    page.get_by_test_id("drag-x").scroll_into_view_if_needed()
    before = page.evaluate("scrollY")
    swipe(page.get_by_test_id("drag-x"), dx=-10, dy=-120)
    page.wait_for_function(f"scrollY > {before}")


def test_a_table_is_shaded_while_there_is_more_to_its_right(page):
    visit(page, "#/metrics")
    box = page.locator(".scrolls", has=page.get_by_test_id("worksheet"))
    expect(box).not_to_have_css("box-shadow", "none")
    page.set_viewport_size({"width": 1366, "height": 768})
    expect(box).to_have_css("box-shadow", "none")


@pytest.mark.parametrize(
    ("id", "evidence"),
    [("summary.squares", ".summary-costs"), pytest.param("memory.often", ".memory-tally", marks=pytest.mark.wide)],
)
def test_a_verdict_stands_beside_its_evidence(page, id, evidence):
    visit(page, f"#/{id.partition('.')[0]}?hide=questions")
    show_prediction(page, id)
    card = page.locator(f'[data-prediction="{id}"]')
    card.get_by_test_id("guess").fill("3")
    card.get_by_test_id("try").click()
    expect(card).to_have_attribute("data-state", "done")
    settle(page)
    expect(page.locator(evidence)).to_be_in_viewport(ratio=1)


def test_a_bad_weights_message_can_be_read_whole(page):
    visit(page, "#/gru?units=3")
    page.locator(".weight-fold > summary").click()
    page.locator("[name='b_z.0']").press_sequentially("3x")
    problem = page.locator(".weight-editor").get_by_role("alert")
    assert problem.bounding_box()["width"] > 250
    expect(page.locator("[name='b_z.0']")).to_be_focused()
