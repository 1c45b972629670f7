"""The summary as a student uses it."""

import pytest
from playwright.sync_api import expect

from browser.support.lab import value, visit, wait_lab
from gatelab.course.lessons.summary import lab as summary


@pytest.fixture
def page(shared_page):
    visit(shared_page, "#/summary")
    wait_lab(shared_page)
    return shared_page


def test_the_grid_follows_the_sentence(page):
    box, rows = page.locator("[name=text]"), page.get_by_test_id("grid").locator("tbody tr")
    box.fill("가👨‍👩‍👧<가")
    expect(rows).to_have_count(4)
    rows.nth(1).click()
    expect(page.locator("[name=row]")).to_have_value("2")
    assert value(page, "mixed") == pytest.approx(summary.attention(["가", "👨‍👩‍👧", "<", "가"], 2, 1.5)["mixed"][1])
    expect(page.get_by_test_id("counts")).to_contain_text("4 × 4 = 16")

    for text, message in (("가" * 25, "24자까지"), ("", "1자부터")):
        box.fill(text)
        expect(page.get_by_test_id("lab").get_by_role("alert")).to_contain_text(message)
        expect(rows).to_have_count(4)


def test_the_three_cells_step_together(page):
    expect(page.get_by_test_id("left-rnn")).to_have_text("0%")
    assert min(value(page, "left-lstm"), value(page, "left-gru")) > 0.85
    page.get_by_test_id("scrub").fill("5")
    for cell in ("rnn", "lstm", "gru"):
        expect(page.get_by_test_id(f"left-{cell}")).to_have_text("100%")
