"""The class plans: their links, their Word file and their slides."""

import re
import zipfile
from urllib.parse import parse_qsl, urlencode

import pytest
from playwright.sync_api import expect

from browser.support.lab import DIST, LESSONS, ROOT, settle, value, visit, wait_ready

pytestmark = pytest.mark.wide

SOURCES = {file.name: file.read_text("utf-8") for file in (ROOT / "site" / "teacher").glob("*.md")}
LINK = re.compile(r"#/(\w+)(?:\?([^\s)]+))?")
PLANS = {"two": 2, "three": 3, "four": 4, "six": 6}
PERIODS = re.findall(r"^::period (\S+) plans=(\S+)", SOURCES["ko.plans.md"], re.MULTILINE)
# A result is laid out as it arrives, and fitted just before the next paint. The newest observer is called last, so this
# sees what is painted, whatever the lab is doing.
AS_PAINTED = """(lab) => new Promise((done) => new ResizeObserver((_, observer) => {
  observer.disconnect();
  const [area, { top, bottom }] = [lab.parentElement.getBoundingClientRect(), lab.getBoundingClientRect()];
  const scrolls = (box) => box.scrollWidth > box.clientWidth + 1 && getComputedStyle(box).overflowX === "auto";
  done({
    shrunk: !(Number(getComputedStyle(lab).scale) >= 1),
    cut: top <= area.top - 1 || bottom >= area.bottom + 1,
    scrolls: [...lab.querySelectorAll(".scrolls")].some(scrolls),
  });
}).observe(lab))"""
WHOLE = {"shrunk": False, "cut": False, "scrolls": False}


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


TASKS = sorted(set(re.findall(r"^::task (\S+figure=\S+)", SOURCES["ko.plans.md"], re.MULTILINE)))


@pytest.mark.parametrize(
    "link", [TASKS[0], *(pytest.param(link, marks=pytest.mark.wide) for link in TASKS[1:])], ids=lambda link: link[2:]
)
def test_a_task_s_link_stays_at_its_lab_once_python_is_up(open_site, link):
    page = open_site(link)
    name = re.search(r"figure=(\w+)", link)[1]
    target = page.locator(f"[data-figure={name}], .lesson > [data-testid={name}]")
    for _ in range(2):
        expect(page.get_by_test_id("loading")).to_have_count(0)
        settle(page)
        page.wait_for_function(
            "(lab) => Math.abs(lab.getBoundingClientRect().top - 64) < 3"
            " || lab.getBoundingClientRect().top > 64"
            " && scrollY + innerHeight > document.documentElement.scrollHeight - 2",
            arg=target.element_handle(),
        )
        page.reload()
        wait_ready(page)


def test_the_single_file_keeps_its_place_over_a_reload(open_site):
    page = open_site("#/lstm", base=(DIST / "gatelab.html").as_uri())
    settle(page)
    page.mouse.wheel(0, 1200)
    page.wait_for_function("history.state?.place?.block > 0")
    top = "Math.round(document.querySelector('[data-figure=leak]').getBoundingClientRect().top)"
    before = page.evaluate(top)
    page.reload()
    wait_ready(page)
    settle(page)
    page.wait_for_function(f"Math.abs({top} - {before}) < 3")


def test_a_task_s_code_carries_the_assignment_or_says_what_is_wrong_with_the_public_address(open_site):
    page = open_site("?lessons=rnn,gradients#/present?plan=two&class=1&slide=200")
    expect(page.get_by_test_id("qr")).to_be_visible()
    link = re.escape("?lessons=rnn,gradients#/gradients?figure=questions")
    expect(page.get_by_test_id("link")).to_have_attribute("href", re.compile(f"{link}$"))
    page.locator(".present-code summary").click()
    page.get_by_role("textbox").fill("not an address")
    expect(page.locator(".present-code .notice-error")).to_be_visible()


def test_keys_turn_slides_after_a_click_on_a_control_and_pass_over_skipped_topics(open_site):
    page = open_site("#/present?plan=two&class=2")
    contents, slide = page.get_by_test_id("contents"), page.locator(".present")
    contents.locator("summary").click()
    contents.get_by_role("checkbox").first.uncheck()
    page.keyboard.press("ArrowRight")
    assert value(page, "slide-number") == 4
    page.reload()
    contents.locator("summary").click()
    expect(contents.get_by_role("checkbox").first).not_to_be_checked()

    contents.get_by_role("button", name="잊는 것도").click()
    page.get_by_role("slider").click()
    page.keyboard.press("Tab")
    page.get_by_role("slider").press("ArrowRight")  # whoever uses the keyboard alone can still move it
    expect(slide).to_have_attribute("data-slide", "why")
    page.get_by_role("slider").click()
    page.keyboard.press("ArrowRight")
    expect(slide).to_have_attribute("data-slide", "task")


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


def answers_written(language):
    """The outcome that each prediction's reason speaks of, by its id."""
    return {
        f"{file.stem}.{name}": answer
        for file in (ROOT / "site" / "lessons" / language).glob("*.md")
        for name, answer in re.findall(r"^::predict (\S+).*?^::reason (\S+)", file.read_text("utf-8"), re.M | re.S)
    }


@pytest.mark.parametrize(
    ("period", "language", "width"),
    [
        pytest.param(name, language, width, marks=[] if (index, language) == (0, "ko") else pytest.mark.wide)
        for index, (name, _) in enumerate(PERIODS)
        for language, width in (("ko", 1280), ("en", 1920))
    ],
)
def test_every_slide_fits_a_projector_and_every_lab_answers(shared_page, period, language, width):
    page = shared_page
    page.set_viewport_size({"width": width, "height": width * 9 // 16})
    visit(page, f"{address_of(period)}&lang={language}")
    source = SOURCES[f"{language}.plans.md"].split(f"::period {period} ")[1].split("::period")[0]
    expected = [answers_written(language)[id] for id in re.findall(r"^::predict (\S+)", source, re.MULTILINE)]
    shown = []
    counter = page.get_by_test_id("slide-number")
    for number in range(1, int(counter.get_attribute("data-of")) + 1):
        expect(counter).to_have_attribute("data-value", str(number))
        kind = page.locator(".present").get_attribute("data-slide")
        if kind == "lab":
            expect(page.get_by_test_id("lab")).to_be_visible()
            expect(page.locator(".figure-placeholder, .present-lab[aria-busy=true]")).to_have_count(0)
            assert page.locator(".present-fitted").evaluate(AS_PAINTED) == WHOLE, number
            settle(page)
            assert page.locator(".present-fitted").evaluate(AS_PAINTED) == WHOLE, f"{number}, with its result"
        elif kind == "why":
            expect(page.get_by_test_id("picture")).to_be_in_viewport(ratio=0.95)
        else:
            expect(page.locator(".present-words [aria-busy=true]")).to_have_count(0)
            assert page.locator(".present-words").evaluate("(words) => words.scrollHeight <= words.clientHeight"), (
                number
            )
        if kind == "answer":
            shown += page.get_by_test_id("actual").evaluate_all("(all) => all.map((one) => one.dataset.value)")
        if kind == "task":
            expect(page.get_by_test_id("qr")).to_be_visible()
        expect(page.locator("main .notice-error")).to_have_count(0)
        page.keyboard.press("ArrowDown")
    assert shown == expected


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

    for _ in range(4):
        page.keyboard.press("PageDown")
    expect(page.get_by_test_id("actual")).to_have_attribute("data-value", "zero")
    page.wait_for_function("location.hash.includes('loop=0')")
    page.go_back()
    expect(page.get_by_test_id("present").first).to_be_visible()
