"""Lesson 4, and the figure that ends lesson 6, show what Python computes."""

import pytest
from playwright.sync_api import expect

from browser.support.lab import settle, value, visit
from gatelab.course.lessons.gradients import lab as gradients
from unit.course.lessons.gradients.test_lab import BALANCED, CLIPPED, COMPARE, REACH, USUAL_U, farthest


def close(number):
    """An exploding network magnifies the two platforms' different rounding too."""
    return pytest.approx(number, rel=1e-4, abs=0)


@pytest.fixture
def page(shared_page):
    visit(shared_page, "#/licences")
    visit(shared_page, "#/gradients")
    settle(shared_page)
    return shared_page


def assert_reach(page, settings):
    settle(page)
    run = gradients.reach(**settings)
    assert [value(page, name) for name in ("farthest", "largest")] == close([run["sizes"][-1], run["largest_after"]])
    if settings["clip"]:
        assert [value(page, "whole")] == close([run["used_length"]])
    else:
        expect(page.get_by_test_id("whole")).to_have_count(0)


def test_it_reads_forward_is_marked_and_goes_back(page):
    run, forward = gradients.backward(USUAL_U), page.get_by_test_id("step").click
    for h in run["h"]:
        assert value(page, "state-h") == close(h)
        expect(page.locator("[data-part=loss], .gradients-stream")).to_have_count(0)
        forward()
    assert value(page, "error") == close(run["loss"])
    for back, gradient in enumerate(reversed(run["gradient"])):
        forward()
        assert value(page, "gradient") == close(gradient)
        expect(page.locator(".gradients-factor")).to_have_count(back)
    expect(page.get_by_test_id("narration")).to_contain_text("0.7%")


def test_a_links_step_counts_back_from_the_loss(page):
    visit(page, "#/gradients?U=3&step=8")
    settle(page)
    assert value(page, "gradient") == close(gradients.backward(3)["gradient"][0])


def test_an_update_lowers_the_loss(page):
    run = gradients.learn(USUAL_U, 1)
    visit(page, "#/gradients?embed=1&figure=learn")
    settle(page)
    assert value(page, "loss") == close(run["losses"][0])
    page.get_by_test_id("update").click()
    settle(page)
    assert [value(page, "loss"), value(page, "vote-1")] == close([run["losses"][1], run["votes"][0]])


def test_presets_and_prompts(page):
    assert_reach(page, REACH)
    page.get_by_role("radio", name="폭주 + 클리핑").check()
    page.locator("input[name=length]").fill("20")
    assert_reach(page, CLIPPED | {"length": 20})
    page.locator(".advanced > summary").last.click()
    page.get_by_role("link", name="배율 1.5").click()
    assert_reach(page, BALANCED)


def test_the_three_cells(page):
    def shown():
        settle(page)
        return {cell: value(page, f"farthest-{cell}") for cell in ("rnn", "lstm", "gru")}

    visit(page, "#/gru?figure=reach")
    assert shown() == close(farthest(COMPARE))
    page.locator("input[name=bias]").fill("1")
    assert shown() == close(farthest(COMPARE | {"bias": 1}))
