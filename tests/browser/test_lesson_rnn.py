"""Lesson 3 shows what Python computes."""

import pytest
from playwright.sync_api import expect

from browser.support.lab import follow, settle, value, visit
from unit.course.lessons.prompts import prompts
from unit.course.lessons.rnn.test_lab import FADE, LOOP, fade, unroll


@pytest.fixture
def page(shared_page):
    visit(shared_page, "#/rnn")
    settle(shared_page)
    return shared_page


def assert_shows(page, settings):
    settle(page)
    run, at = unroll(**settings), settings["step"] - 1
    assert (value(page, "state-h"), value(page, "output-y")) == pytest.approx((run["h"][at], run["y"][at]))
    drawn = page.get_by_test_id("diagram").locator(".net-node text").all_text_contents()
    numbers = [float(text.replace("−", "-")) for text in drawn]
    assert numbers == pytest.approx([run[name][t] for t in range(6) for name in "xhy"], abs=0.0051)


def test_stepping_and_editing(page):
    assert_shows(page, LOOP)
    page.get_by_test_id("step").click()
    expect(page.get_by_test_id("narration")).to_contain_text("고리를 타고")
    page.locator("input[name=U]").fill("-1.2")
    page.get_by_text("입력과 편향 바꾸기").click()
    page.locator("input[name=x2]").fill("0.5")
    assert_shows(page, LOOP | {"step": 2, "U": -1.2, "xs": [1, 0.5, 0, -1, 0, 0]})


def test_folding_leaves_one_step_in_view(page):
    expect(page.locator(".rnn-step:not(.away)")).to_have_count(6)
    page.get_by_role("radio", name="접기").check()
    expect(page.locator(".rnn-step:not(.away)")).to_have_count(1)


def test_pointing_at_a_weight_lights_it_at_every_step(page):
    page.locator(".term[data-part=W]").hover()
    expect(page.locator(".net [data-lit]")).to_have_count(6)


def test_each_prompt(page):
    assert value(page, "left") == pytest.approx(fade(**FADE)["left"])
    for query, settings in prompts("rnn", LOOP).items():
        follow(page, f"#/rnn?{query}")
        assert_shows(page, settings)
    for query, settings in prompts("rnn", FADE).items():
        follow(page, f"#/rnn?{query}")
        assert value(page, "left") == pytest.approx(fade(**settings)["left"])
