"""Lesson 4, and the figure that ends lesson 6, show what Python computes."""

import pytest
from playwright.sync_api import expect

from browser.support.lab import follow, settle, value, visit
from gatelab.course.lessons.gradients import lab as gradients
from unit.course.lessons.gradients.test_lab import BACKWARD, CLIPPED, COMPARE, NO_BIAS, REACH, SATURATED, farthest
from unit.course.lessons.prompts import prompts


def close(number):
    """An exploding network magnifies the two platforms' different rounding too."""
    return pytest.approx(number, rel=1e-4, abs=0)


@pytest.fixture
def page(shared_page):
    visit(shared_page, "#/gradients")
    settle(shared_page)
    return shared_page


def assert_reach(page, settings):
    settle(page)
    run = gradients.reach(**settings)
    shown = [value(page, name) for name in ("farthest", "whole", "largest")]
    assert shown == close([run["sizes"][-1], run["used_length"], run["largest_after"]])


def test_the_error_steps_back(page):
    run = gradients.backward(BACKWARD["U"])
    for step in range(BACKWARD["step"], 9):
        assert value(page, "gradient") == close(run["gradient"][-step])
        expect(page.locator(".gradients-factor")).to_have_count(step)
        page.get_by_test_id("step").click()
    expect(page.get_by_test_id("narration")).to_contain_text("0.27%")
    page.get_by_test_id("reset").click()
    assert value(page, "gradient") == close(run["dy"])
    follow(page, "#/gradients?U=3&step=8")
    assert value(page, "gradient") == close(gradients.backward(SATURATED["U"])["gradient"][0])


def test_an_update_lowers_the_loss(page):
    run = gradients.learn(BACKWARD["U"], 1)
    assert value(page, "loss") == close(run["losses"][0])
    page.get_by_test_id("update").click()
    settle(page)
    assert [value(page, "loss"), value(page, "vote-1")] == close([run["losses"][1], run["votes"][0]])


def test_presets_and_prompts(page):
    assert_reach(page, REACH)
    page.get_by_role("radio", name="폭주 + 클리핑").check()
    page.locator("input[name=length]").fill("20")
    assert_reach(page, CLIPPED | {"length": 20})
    page.locator(".advanced > summary").click()
    for query, settings in prompts("gradients", REACH).items():
        follow(page, f"#/gradients?{query}")
        assert_reach(page, settings)


def test_the_three_cells(page):
    def shown():
        settle(page)
        return {cell: value(page, f"farthest-{cell}") for cell in ("rnn", "lstm", "gru")}

    visit(page, "#/gru")
    assert shown() == close(farthest(COMPARE))
    follow(page, "#/gru?bias=0")
    assert shown() == close(farthest(NO_BIAS))
