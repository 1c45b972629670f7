"""Lesson 5's tour and its gate that learns; and lessons 3 to 5 on a phone."""

import math

import pytest
from playwright.sync_api import expect

from browser.support.dragging import drag, swipe
from browser.support.lab import settle, show_prediction, value, visit, wait_ready

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}


@pytest.fixture
def page(shared_page):
    visit(shared_page, "#/licences")
    visit(shared_page, "#/lstm")
    settle(shared_page)
    return shared_page


def test_the_tour_fits_a_valve_at_a_time_and_ends_at_the_whole_cell(page):
    expect(page.get_by_test_id("step")).to_be_in_viewport()
    for valves, answer in [(0, "16번 ✗"), (1, "7번 ✓"), (1, "9번 ✗"), (2, "2번 ✓"), (3, "2번 ✓")]:
        expect(page.locator(".tour .valve")).to_have_count(8 * valves)
        page.get_by_test_id("scrub").fill("7")
        expect(page.locator(".tour-said.final")).to_have_count(0)
        page.get_by_test_id("step").click()
        expect(page.locator(".tour-said.final")).to_have_text(answer)
        page.get_by_test_id("onward").click()
    expect(page.get_by_label("읽을 문장")).to_be_visible()


def test_a_scene_opens_at_its_start(page):
    page.get_by_test_id("scrub").fill("8")
    page.get_by_label("② 입력 게이트").check()
    expect(page.get_by_test_id("narration").first).to_contain_text("입력 게이트를 달았습니다")


def test_playing_ends_with_its_scene(page):
    page.get_by_test_id("scrub").fill("8")
    page.get_by_test_id("play").click()  # from the start again, with its next step already timed
    page.get_by_label("② 입력 게이트").check()
    expect(page.get_by_test_id("play")).to_have_accessible_name("재생")
    page.evaluate("new Promise((done) => setTimeout(done, 800))")  # timers fire in order, and a step's is 750
    expect(page.get_by_label("② 입력 게이트")).to_be_checked()
    assert value(page, "position") == 0


def test_a_plain_link_has_the_public_figures(page):
    for _ in range(2):
        page.get_by_test_id("step").click()
    names = ("gate-f", "gate-i", "gate-o", "state-c", "state-h")
    for name in names:
        expect(page.get_by_test_id(name)).to_be_visible()
    assert [value(page, name) for name in names] == pytest.approx([1, 1, 1, 0.9, math.tanh(0.9)])


@pytest.mark.parametrize("query", ["step=3", "text=ab", "marks=1", "units=3", "hold=f:0", "embed=1", "hide=weights"])
def test_a_link_that_sets_the_stepper_opens_it_and_it_stays_open(page, query):
    visit(page, f"#/lstm?{query}")
    page.get_by_test_id("reset").click()
    settle(page)
    assert value(page, "position") == 0
    expect(page.get_by_test_id("tape")).to_be_visible()


def test_the_tour_keeps_the_students_text(page):
    visit(page, "#/lstm?text=mine")
    page.get_by_label("① 벨트").check()
    page.get_by_test_id("step").click()
    expect(page.locator(".tour")).to_be_visible()
    page.get_by_label("전체 셀과 식").check()
    expect(page.get_by_label("읽을 문장")).to_have_value("mine")


def learned_gate(page):
    settle(page)
    return (
        page.get_by_test_id("learned")
        .locator("[data-value]")
        .evaluate_all("(bars) => bars.map((bar) => +bar.dataset.value)")
    )


def test_the_gate_learns_rewinds_reads_any_sentence_and_survives_a_reload(page):
    page.get_by_text("★이 없으면 밸브는").click()
    figure = page.locator(".learning")
    expect(figure.get_by_test_id("hand-set").locator("[data-value]")).to_have_count(16)
    assert learned_gate(page) == []
    figure.get_by_test_id("train").click()
    expect(figure.get_by_test_id("recalled")).to_contain_text("맞았습니다")
    settle(page)
    drag(figure.get_by_test_id("drag-practice"), dx=-600)
    assert learned_gate(page) == pytest.approx([0.5] * 16, abs=0.15)
    figure.get_by_test_id("drag-practice").press("End")

    for sentence, words in [
        ("숫자 없음", "숫자가 없지만"),
        ("1 또는 2", "여럿인"),
        ("", "입력해"),
        ("3" + "가" * 40, "길어서"),
    ]:
        figure.get_by_role("textbox").first.fill(sentence)
        expect(figure.get_by_test_id("recalled")).to_contain_text(words)
    figure.get_by_role("textbox").first.fill("내일 3교시 🏃")
    gate = learned_gate(page)
    assert gate[3] > 2 * max(gate[:3] + gate[4:])
    page.wait_for_url("**/*%F0%9F%8F%83*")
    page.reload()
    wait_ready(page)
    expect(figure.get_by_test_id("recalled")).to_contain_text("대답은 3입니다")
    assert learned_gate(page) == gate


@pytest.mark.wide
def test_on_a_phone(open_site):
    page = open_site("#/lstm?step=5", **PHONE)
    diagram, term = page.locator(".cell-diagram"), page.locator('.term[data-part="f"]').first
    assert page.get_by_test_id("narration").bounding_box()["y"] < diagram.bounding_box()["y"]

    for part in (term, diagram.locator('[data-part="o"] .layer')):
        part.scroll_into_view_if_needed()
        before = page.evaluate("scrollY")
        swipe(part, dy=-120)
        page.wait_for_function("(before) => scrollY > before", arg=before)
        expect(page.locator("[data-lit]")).to_have_count(0)
    term.tap()
    expect(diagram.locator("[data-lit]")).to_have_count(1)
    page.locator(".figure-title").first.tap()
    expect(page.locator("[data-lit]")).to_have_count(0)

    page.locator(".weight-fold > summary").tap()
    page.get_by_role("textbox", name="b_o[1]").focus()
    expect(page.get_by_role("rowheader", name="출력 게이트")).to_be_in_viewport(ratio=0.9)

    for route in ("rnn?step=8", "gradients?step=8", "lstm?stage=output&step=8"):
        visit(page, f"#/{route}")
        settle(page)
        boxes = page.locator(".sheet text").evaluate_all(
            "(texts) => texts.filter((text) => text.textContent).map((text) => text.getBoundingClientRect().toJSON())"
        )
        assert len(boxes) > 30
        assert all(box["left"] >= 0 and box["right"] <= 360 and box["height"] >= 11 for box in boxes)


def test_the_lesson_needs_only_the_core_runtime_until_it_trains(open_site, host):
    def withhold_the_rest(name, reply):
        if name.startswith(("course-", "labs-", "rest-")):
            reply.status = 404

    host.tamper = withhold_the_rest
    page = open_site("#/lstm?figure=learn")
    page.locator(".learning").wait_for()
    settle(page)
    expect(page.locator('.figure[data-state="done"]')).to_have_count(3)
    page.get_by_test_id("train").click()
    expect(page.locator(".learning")).to_have_attribute("data-state", "failed")
    page.get_by_test_id("step").click()
    assert value(page, "state-c") == pytest.approx(0.2)


def assert_uncovered(part):
    """Nothing that is pinned to the screen lies over its top or bottom edge."""
    part.page.wait_for_function(
        """(part) => {
            const { left, width, top, bottom } = part.getBoundingClientRect();
            const seen = (y) => document.elementFromPoint(left + width / 2, y)?.closest("svg");
            return [top + 2, bottom - 2].every((y) => seen(y)?.contains(part));
        }""",
        arg=part.element_handle(),
    )


@pytest.mark.wide
def test_a_phone_keeps_each_step_and_each_experiment_in_view(open_site):
    page = open_site("#/lstm", **PHONE)
    for step in range(1, 9):
        page.get_by_test_id("step").tap()
        assert_uncovered(page.locator(f".tour .sheet-slot:nth-child({step}) .sheet-now"))

    show_prediction(page, "lstm.shut")
    card, diagram = page.locator('[data-prediction="lstm.shut"]'), page.locator(".cell-diagram")
    card.get_by_test_id("guess").first.tap()
    card.get_by_test_id("try").tap()
    expect(card.get_by_test_id("actual")).to_be_in_viewport()
    assert page.locator(".predictions-docked").bounding_box()["height"] < 740 / 7
    assert_uncovered(diagram)
    sizes = diagram.locator(".net-value").evaluate_all(
        "(all) => all.map((text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a)"
    )
    assert min(sizes) > 12.5

    card.get_by_test_id("explain").tap()
    expect(card.locator(".prediction-reason")).to_be_in_viewport(ratio=1)
