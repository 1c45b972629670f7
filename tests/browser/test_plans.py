"""The class plans: their links, their Word file and their slides."""

import re
import zipfile
from urllib.parse import parse_qsl, urlencode

import pytest
from playwright.sync_api import expect

from browser.support.lab import LESSONS, ROOT, settle, value, visit, wait_ready

SOURCES = {file.name: file.read_text("utf-8") for file in (ROOT / "site" / "teacher").glob("*.md")}
LINK = re.compile(r"#/(\w+)(?:\?([^\s)]+))?")
PLANS = {"two": 2, "three": 3, "four": 4, "six": 6}
PERIODS = re.findall(r"^::period (\S+) plans=(\S+)", SOURCES["ko.plans.md"], re.MULTILINE)


def address_of(period):
    """Of its slides, in the first plan that has it."""
    plan = dict(PERIODS)[period].split(",")[0]
    number = [name for name, plans in PERIODS if plan in plans.split(",")].index(period) + 1
    return f"#/present?plan={plan}&class={number}"


def test_both_languages_have_the_same_periods_links_and_minutes():
    def outline(source):
        return re.findall(r"^::stage \d+|^::.*|#/[^\s)]+", source, re.MULTILINE)

    assert outline(SOURCES["ko.plans.md"]) == outline(SOURCES["en.plans.md"])
    assert {plan: sum(plan in plans.split(",") for _, plans in PERIODS) for plan in PLANS} == PLANS
    for period in SOURCES["ko.plans.md"].split("::period")[1:]:
        assert sum(map(int, re.findall(r"^::stage (\d+)", period, re.MULTILINE))) == 50


def test_every_link_names_a_state_that_its_lesson_has(shared_page):
    """The link builder drops whatever a lesson would not take, and offers the lesson's figures."""
    links = {link for source in SOURCES.values() for link in LINK.findall(source) if link[0] in LESSONS}
    assert [route for route, query in links if not query] == []  # it would open as it was left

    def is_valid(route, query):
        visit(shared_page, "#/teacher?" + urlencode({"section": "links", "lesson": route, "link": query}))
        kept = shared_page.get_by_test_id("preview").get_attribute("href").partition("?")[2]
        figure = dict(parse_qsl(query)).get("figure", "questions")
        figures = re.findall(
            r"^::figure (\S+)", (ROOT / f"site/lessons/ko/{route}.md").read_text("utf-8"), re.MULTILINE
        )
        return parse_qsl(kept) == parse_qsl(query) and figure in [*figures, "questions"]

    assert [link for link in sorted(links) if not is_valid(*link)] == []
    assert not any(is_valid("lstm", query) for query in ("stage=none", "steps=3", "figure=none"))


@pytest.mark.parametrize(("link", "target"), [("gradients?figure=learn", "learn"), ("lstm?figure=questions", "")])
def test_a_link_opens_at_the_lab_that_it_names(shared_page, link, target):
    visit(shared_page, "#/licences")
    visit(shared_page, f"#/{link}")
    settle(shared_page)
    expect(shared_page.locator(f"[data-figure={target}]" if target else "#questions-heading")).to_be_in_viewport()


def test_a_plan_s_file_holds_the_page_s_questions_and_computed_answers(shared_page, tmp_path):
    visit(shared_page, "#/teacher?section=plans&classes=two")
    with shared_page.expect_download() as download:
        shared_page.get_by_test_id("plan-file").click()
    download.value.save_as(tmp_path / "plan.docx")
    words = re.sub(r"<.*?>|\s", "", zipfile.ZipFile(tmp_path / "plan.docx").read("word/document.xml").decode())
    expect(shared_page.locator(".plan-stage [aria-busy=true]")).to_have_count(0)
    shown = shared_page.locator(".plan-question, .plan-answer, .plan-facts p").all_text_contents()
    assert len(shown) > 20
    assert [text for text in shown if re.sub(r"\s", "", text) not in words] == []
    assert "[12인기02-05]" in words
    assert "{" not in words


@pytest.mark.parametrize("period", [name for name, _ in PERIODS])
def test_every_slide_fits_a_projector_and_every_lab_answers(shared_page, period):
    page = shared_page
    page.set_viewport_size({"width": 1280, "height": 720})
    visit(page, address_of(period))
    counter = page.get_by_test_id("slide-number")
    for number in range(1, int(counter.get_attribute("data-of")) + 1):
        expect(counter).to_have_attribute("data-value", str(number))
        kind = page.locator(".present").get_attribute("data-slide")
        if kind == "lab":
            expect(page.get_by_test_id("lab")).to_be_visible()
            expect(page.locator(".figure-placeholder, .present-lab[aria-busy=true]")).to_have_count(0)
            page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
            assert page.locator(".present-fitted").evaluate("(lab) => Number(getComputedStyle(lab).scale)") >= 1, number
        else:
            expect(page.locator(".present-words [aria-busy=true]")).to_have_count(0)
            assert page.locator(".present-words").evaluate("(words) => words.scrollHeight <= words.clientHeight"), (
                number
            )
        if kind == "task":
            expect(page.get_by_test_id("qr")).to_be_visible()
        expect(page.locator("main .notice-error")).to_have_count(0)
        page.keyboard.press("ArrowDown")


def test_a_clicker_drives_the_stepper_and_a_reload_keeps_its_place(open_site):
    page = open_site("#/teacher?section=plans")
    page.locator(".plan-stage li", has_text="영화 후기").get_by_role("link").click()
    slide = page.locator(".present")
    position = page.get_by_test_id("position")
    expect(position).to_have_attribute("data-value", "1")
    number = value(page, "slide-number")
    for key in ("PageDown", "ArrowRight", " ", "PageUp"):
        page.keyboard.press(key)
    page.wait_for_function("location.hash.includes('step=3')")
    page.reload()
    wait_ready(page)
    expect(position).to_have_attribute("data-value", "3")
    for _ in range(6):
        expect(slide).to_have_attribute("data-slide", "lab")
        page.keyboard.press("PageDown")
    expect(slide).to_contain_text("찡그립니다")
    assert value(page, "slide-number") == number + 1

    for _ in range(3):
        page.keyboard.press("PageDown")
    expect(page.get_by_test_id("actual")).to_have_attribute("data-value", "zero")
    page.wait_for_function("location.hash.includes('loop=0')")
    page.go_back()
    expect(page.get_by_test_id("present").first).to_be_visible()
