"""`#/why`, from the home page to its end."""

import re

import pytest
from playwright.sync_api import expect

from browser.support.lab import value, visit, wait_lab

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
SCENES = ("paint", "back", "belt", "valve", "keep", "own", "learn", "race", "end")


def test_by_touch_from_the_home_page_to_the_end(open_site):
    page = open_site("", **PHONE)
    assert value(page, "left-rnn") < 0.02 < 0.9 < value(page, "left-lstm")
    said = page.get_by_test_id("said")

    def go_on(scene):
        page.get_by_test_id("next").tap()
        expect(page.locator(".why-screen")).to_have_attribute("data-scene", scene)

    expect(page.locator(".hero .primary")).to_contain_text("10분")  # as the teacher guide says
    page.locator(".hero .primary").tap()
    expect(said).to_contain_text("✗")
    go_on("back")
    go_on("belt")
    expect(said).to_have_attribute("data-value", "15")
    go_on("valve")
    expect(said).to_contain_text("✓")
    page.get_by_role("button", name="사물함에").tap()
    expect(said).to_have_attribute("data-value", "8")
    go_on("keep")
    expect(said).to_contain_text("✗")
    slider = page.get_by_role("slider")
    slider.tap(position={"x": slider.bounding_box()["width"] - 2, "y": 8})
    expect(said).to_contain_text("✓")

    go_on("own")
    box = page.get_by_role("textbox").bounding_box()
    page.get_by_role("textbox").fill("가 " * 13)
    expect(page.locator(".notice-error")).to_contain_text("12개")
    assert page.get_by_role("textbox").bounding_box() == box
    page.get_by_role("textbox").fill("우산 꼭 챙겨 <b>🌂")
    page.get_by_role("button", name="<b>🌂").tap()
    expect(page.get_by_test_id("left-rnn")).to_have_text("100%")

    go_on("learn")
    expect(said).to_contain_text("✗")
    go_on("learn")  # the first press trains
    expect(page.get_by_role("slider")).to_have_value("160")
    expect(said).to_contain_text("✓")
    go_on("race")
    go_on("race")
    wait_lab(page)
    assert value(page, "accuracy-rnn") < 0.6 < 0.95 < value(page, "accuracy-lstm")
    go_on("end")
    page.locator(".why-ending .primary").tap()
    page.wait_for_url(re.compile("#/lstm"))
    page.go_back()
    expect(page.locator(".why-formula")).to_be_visible()


@pytest.mark.wide
@pytest.mark.parametrize("language", ["ko", "en"])
@pytest.mark.parametrize(("width", "height", "embed"), [(360, 740, 0), (1920, 1080, 0), (800, 520, 1)])
def test_each_screen_is_short_and_fits_its_window(shared_page, language, width, height, embed):
    page = shared_page
    page.set_viewport_size({"width": width, "height": height})
    visit(page, f"#/why?lang={language}&embed={embed}")
    for scene in SCENES:
        expect(page.locator(".why-screen")).to_have_attribute("data-scene", scene)
        page.locator(".why-picture, .race-arena canvas, .why-formula").wait_for()
        assert len(page.locator(".why-text").inner_text().split()) <= 60
        assert page.locator(".why var, .why math").count() == (5 if scene == "end" else 0)
        size = page.evaluate("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]")
        assert size == [width, height], scene
        page.keyboard.press("ArrowDown")
