"""The rules that hold on every page: by touch, across a reload and Back, and through links and boxes."""

import re
import time

import pytest
from playwright.sync_api import expect

from browser.support.lab import (
    LESSONS,
    follow,
    from_menu,
    open_folds,
    settle,
    show_prediction,
    value,
    visit,
    wait_ready,
)
from unit.course.quiz.test_predictions import written

pytestmark = pytest.mark.wide

LOOK = """() => [...document.querySelectorAll(".figure *")].filter((e) => getComputedStyle(e).opacity < 0.5).length"""


@pytest.fixture
def page(shared_page):
    visit(shared_page, "#/licences")
    return shared_page


def open_lesson(page, address):
    visit(page, address)
    settle(page)


@pytest.mark.parametrize("route", LESSONS)
def test_a_lesson_opens_with_something_to_touch(page, route):
    open_lesson(page, f"#/{route}")
    tops = page.locator(".figure").first.evaluate(
        """(figure) => [...figure.querySelectorAll("button, input, select, [role=slider], [role=textbox]")]
            .filter((control) => control.checkVisibility()).map((control) => control.getBoundingClientRect().bottom)"""
    )
    assert page.locator(".figure").first.bounding_box()["y"] < 400
    assert min(tops) < 600


@pytest.mark.parametrize("route", LESSONS)
def test_back_returns_to_the_place_and_keeps_the_newer_language_and_theme(page, route):
    open_lesson(page, f"#/{route}?hide=questions")
    last = page.locator(".lesson > .figure-slot").last
    last.evaluate("(slot) => scrollBy(0, slot.getBoundingClientRect().top + 40)")
    # A click would first scroll to the link, and the place under test would be that one.
    page.locator(".neighbours a").first.evaluate("(link) => link.focus({ preventScroll: true })")
    page.keyboard.press("Enter")
    expect(page).not_to_have_url(re.compile(f"#/{route}"))
    page.get_by_role("button", name="English").click()
    page.get_by_role("button", name=re.compile("dark", re.IGNORECASE)).click()
    page.go_back()
    expect(page).to_have_url(re.compile(f"#/{route}.*lang=en"))
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    page.wait_for_function(
        """(slot) => Math.abs(slot.getBoundingClientRect().top + 40) < 3
            || scrollY + innerHeight >= document.documentElement.scrollHeight - 1""",
        arg=last.element_handle(),
    )


@pytest.mark.parametrize("route", LESSONS)
def test_no_box_acts_on_the_digits_before_an_error(page, route):
    open_lesson(page, f"#/{route}?hide=questions")
    open_folds(page)
    page.evaluate("for (const fold of document.querySelectorAll('main details.fold')) fold.open = true")
    before = page.url
    for box in page.locator(".number-field input:enabled:visible").all()[:3]:
        box.select_text()
        box.press_sequentially("2x")
        expect(box).to_have_attribute("aria-invalid", "true")
        expect(page).to_have_url(before)


def test_a_box_reads_numbers_as_people_write_them_and_reset_clears_an_error(page):
    open_lesson(page, "#/metrics")
    box, opening = page.locator(".number-field input").nth(1), value(page, "mae")
    for typed, number in (("23,000", 23_000), ("+3", 3)):
        box.select_text()
        box.press_sequentially(typed)
        expect(page).to_have_url(re.compile(f"rows=21:{number}:24"))
    box.fill("2,3")
    page.get_by_test_id("lab").get_by_role("button", name=re.compile("처음")).click()
    expect(box).to_have_value("23")
    settle(page)
    assert value(page, "mae") == opening


def test_nothing_trains_from_a_bad_box(page):
    open_lesson(page, "#/memory")
    page.evaluate("for (const fold of document.querySelectorAll('main details.fold')) fold.open = true")
    page.locator("[name=seed]").fill("1e99")
    page.get_by_test_id("train").first.click()
    expect(page.locator("[name=seed]")).to_be_focused()
    assert page.get_by_test_id("lab").get_attribute("data-state") != "running"


def test_a_link_changes_what_it_names_and_offers_the_way_back(open_site):
    page = open_site("#/series?text=내가+쓴+문장")
    follow(page, "#/series?speed=0.5")
    expect(page.locator("[name=speed]")).to_have_value("0.5")
    expect(page.locator("[name=text]")).to_have_value("내가 쓴 문장")
    expect(page.get_by_test_id("bring-back")).to_have_count(0)

    visit(page, "#/metrics?rows=1:2:3&month=3")
    follow(page, "#/metrics?rows=21:23:24,25:25:26,22:24:22&scale=")
    expect(page).to_have_url(re.compile("rows=21.*month=3"))
    page.reload()
    page.get_by_test_id("bring-back").click()
    expect(page).to_have_url(re.compile("rows=1:2:3&month=3"))

    page.locator(".menu > summary").click()
    page.locator('.menu a[href^="#/series"]').click()
    expect(page.locator("[name=text]")).to_have_value("내가 쓴 문장")


def test_a_reload_keeps_the_place_inside_an_open_fold(open_site):
    page = open_site("#/series")
    page.locator("details.advanced > summary").last.click()
    figure = page.locator('[data-figure="exam"]')
    figure.get_by_test_id("error-shuffled").wait_for()
    settle(page)
    figure.evaluate("(slot) => scrollBy(0, slot.getBoundingClientRect().top + 20)")
    page.wait_for_function("history.state.place?.folds.length && Math.abs(history.state.place.offset - 20) < 2")
    page.reload()
    wait_ready(page)
    page.wait_for_function(
        """Math.abs(document.querySelector('[data-figure="exam"]')?.getBoundingClientRect().top + 20) < 3"""
    )


def test_a_lab_keeps_its_controls_when_its_text_is_refused(page):
    open_lesson(page, "#/windows?values=x")
    expect(page.get_by_test_id("lab")).to_have_attribute("data-state", "failed")
    page.get_by_test_id("lab").locator("[name=values]").fill("1, 2, 3, 4, 5, 6")
    expect(page.get_by_test_id("lab")).to_have_attribute("data-state", "done")


def test_a_scroll_that_starts_on_a_figure_changes_nothing(open_site):
    page = open_site("#/", viewport={"width": 360, "height": 740}, has_touch=True, is_mobile=True)
    screen, scrolls, clock = page.context.new_cdp_session(page), 0, time.time()
    for route in LESSONS:
        open_lesson(page, f"#/{route}?hide=questions")
        drawings = page.locator(".figure :is(svg[role=img], .formulas, canvas):visible").all()[:2]
        for part in [*drawings, *page.locator(".figure .slider input:visible").all()[:1]]:
            part.evaluate("(e) => e.scrollIntoView({ block: 'center' })")
            box, before = part.bounding_box(), (page.url, page.evaluate(LOOK))
            start = {"x": box["x"] + box["width"] * 0.4, "y": min(box["y"] + box["height"] / 2, 600)}
            scrolled_from = page.evaluate("scrollY")
            for kind, up in (("touchStart", 0), ("touchMove", 30), ("touchMove", 90), ("touchEnd", None)):
                points = [] if up is None else [start | {"y": start["y"] - up}]
                clock += 0.5  # so slow that the page does not glide on
                screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": clock})
            settle(page)
            expect(page, route).to_have_url(before[0])
            assert page.evaluate(LOOK) == before[1], route
            scrolls += page.evaluate("scrollY") != scrolled_from
    assert scrolls > len(LESSONS)


def test_every_lesson_keeps_a_guess_across_two_tabs_and_a_reload(open_site, host):
    page = open_site("#/licences")
    other = page.context.new_page()
    other.goto(host.url + "#/licences")
    for route in LESSONS:
        choices = [(id, options) for id, (options, *_) in written(route, "en").items() if options]
        if not choices:
            continue
        id, options = choices[0]
        for tab in (page, other):
            open_lesson(tab, f"#/{route}?hide=questions&lang=en&theme=dark")
        card = f'[data-prediction="{id}"]'
        show_prediction(page, id)
        page.locator(f'{card} [value="{options[-1]}"]').click()
        page.locator(card).get_by_test_id("try").click()
        show_prediction(other, id)
        expect(other.locator(card), route).to_have_attribute("data-guess", options[-1])
        visit(page, "#/licences")  # which ends a long experiment
        other.reload()
        wait_ready(other)
        show_prediction(other, id)
        expect(other.locator(card), route).to_have_attribute("data-guess", options[-1])
        expect(other.locator("html[lang=en]")).to_have_attribute("data-theme", "dark")


def test_a_link_opens_the_fold_that_holds_its_figure(page):
    for link in ("#/series?figure=season", "#/series?lag=6"):
        visit(page, "#/licences")
        open_lesson(page, link)
        expect(page.locator("details[open] > .figure-slot")).to_have_attribute("data-figure", "season")


def test_a_figures_one_menu_shows_its_table(page):
    open_lesson(page, "#/series?lang=en")
    lab = page.get_by_test_id("lab")
    assert lab.get_by_role("button", name=re.compile("Copy|Save|table")).count() == 0
    from_menu(lab, "Show as a table").click()
    expect(lab.get_by_role("table")).to_be_in_viewport()
    from_menu(lab, "Show as a table").click()
    expect(lab.get_by_role("table")).to_have_count(0)
