"""Lessons 5 and 6 as a student uses them. One page serves them all, since each test sets the whole address."""

import re
import unicodedata
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from browser.support.lab import follow, value, visit, wait_lab
from browser.support.size import LAPTOP
from gatelab.course.stepper import lab as stepper

SAMPLE = list("열쇠는 7번 사물함에 넣어 두었어요. 고마워")
# In the page, so that the play cannot reach its end while a slow test is on its way to the button.
PAUSE_AT_7 = """() => document.querySelector("[data-testid=position]").dataset.value >= 7
    && !document.querySelector("[data-testid=play][aria-label='일시 정지']").click()"""


@pytest.fixture
def page(shared_page):
    shared_page.set_viewport_size(LAPTOP)
    visit(shared_page, "#/licences")
    visit(shared_page, "#/lstm?stage=full")
    wait_lab(shared_page)
    return shared_page


def tiles(page):
    wait_lab(page)
    return page.get_by_test_id("tape").get_by_role("button").all_text_contents()


def expected(name, step, cell="lstm", text=SAMPLE, unit=0, **settings):
    return pytest.approx(stepper.read(cell, text, **settings)["walk"]["values"][name][unit][step - 1], abs=1e-9)


def test_step_back_scrub_play_and_reset(page):
    assert tiles(page) == [character.replace(" ", "␣") for character in SAMPLE]
    assert page.get_by_test_id("gate-f").get_attribute("data-value") is None
    page.get_by_test_id("scrub").fill("6")
    page.get_by_test_id("back").click()
    expect(page.locator(".tile[aria-current]")).to_have_text("7")
    expect(page.get_by_test_id("narration")).to_contain_text("새로 적습니다")
    assert value(page, "state-c") == expected("c", 5)
    page.get_by_test_id("play").click()
    page.wait_for_function(PAUSE_AT_7)
    paused_at = value(page, "position")
    # The page's timers fire in order, and a step's is 750.
    page.evaluate("new Promise((done) => setTimeout(done, 800))")
    assert value(page, "position") == paused_at
    page.get_by_test_id("reset").click()
    assert (value(page, "position"), value(page, "state-c")) == (0, 0)


@pytest.mark.parametrize(
    ("text", "characters"),
    [
        ("<b>&", ["<", "b", ">", "&"]),
        ("👨‍👩‍👧🇰🇷👍🏽", ["👨‍👩‍👧", "🇰🇷", "👍🏽"]),
        (unicodedata.normalize("NFD", "한글é"), ["한", "글", "é"]),
        ("가" * 200, ["가"] * 200),
    ],
    ids=["markup", "emoji", "decomposed", "longest"],
)
def test_one_step_for_each_visible_character(page, text, characters):
    page.get_by_label("읽을 문장").fill(text)
    assert tiles(page) == characters
    page.get_by_test_id("scrub").fill(str(len(characters)))
    assert value(page, "state-c") == expected("c", len(characters), text=characters)


def test_empty_text_asks_for_some(page):
    page.get_by_label("읽을 문장").fill("")
    assert tiles(page) == []
    expect(page.get_by_test_id("step")).to_be_disabled()
    expect(page.get_by_text("문장을 입력하면")).to_be_visible()
    assert value(page, "position") == 0


@pytest.mark.parametrize(
    "text", ["가" * 201, "가나다 " * 25_000, "e" + "\u0301" * 5000], ids=["201", "100000", "accents"]
)
def test_too_much_text_is_refused_and_the_old_text_stays(page, text):
    page.get_by_label("읽을 문장").fill(text)
    expect(page.get_by_role("alert")).to_contain_text("200자까지")
    assert len(tiles(page)) == len(SAMPLE)
    assert len(page.url) < 200


def test_hangul_composes_undisturbed(page):
    box = page.get_by_label("읽을 문장")
    box.fill("")
    keyboard = page.context.new_cdp_session(page)
    for stages in (["ㅎ", "하", "한"], ["ㄱ", "그", "글"]):
        for stage in stages:
            keyboard.send("Input.imeSetComposition", {"text": stage, "selectionStart": 1, "selectionEnd": 1})
            assert tiles(page)[-1] == stage
        keyboard.send("Input.insertText", {"text": stages[-1]})
    expect(box).to_have_value("한글")


@pytest.mark.parametrize(
    "query",
    [
        "step=-1",
        "step=1.5",
        "step=NaN",
        "units=9",
        "marks=a,b",
        "hold=f:7",
        "weights=b_f.0:1e999",
        "lang=xx",
        "weights=__proto__:1",
        "theme=constructor",
        "text=" + "a" * 100_000,
    ],
    ids=lambda query: query[:24],
)
def test_nonsense_in_the_link_is_named_and_ignored(page, query):
    visit(page, f"#/lstm?stage=full&{query}")
    expect(page.get_by_test_id("link-notice")).to_contain_text("기본값으로 열었습니다")
    assert len(tiles(page)) == len(SAMPLE)


def test_other_odd_links(page):
    visit(page, "#/lstm?text=%E0%A4%A&step=150&marks=99&unknown=1&weights=U_f.2.2:3")
    assert 0 < len(tiles(page)) == value(page, "position")
    visit(page, "#/" + quote("<img src=x>"))
    expect(page.get_by_role("heading", name="그런 페이지는 없습니다")).to_be_visible()


def test_a_mark_follows_its_character_through_edits(page):
    page.get_by_label("읽을 문장").fill("abc")
    assert tiles(page) == ["a", "b", "c"]
    page.get_by_role("button", name="3번째 글자").click()
    page.get_by_label("읽을 문장").fill("axybc")
    wait_lab(page)
    assert page.locator('.tile[aria-pressed="true"]').all_text_contents() == ["a", "c"]


def test_presets_holds_and_weights_reach_python(page):
    visit(page, "#/lstm?step=9")
    page.get_by_label("출력 숨기기").check()
    wait_lab(page)
    assert (value(page, "gate-o"), value(page, "state-h")) == (0, 0)
    page.locator(".weight-fold").evaluate("(fold) => fold.open = true")
    page.get_by_role("group", name="입력 게이트 고정").get_by_label("1").check()
    page.get_by_role("textbox", name="b_f[1]").fill("-0.5")
    wait_lab(page)
    assert value(page, "state-c") == expected("c", 9, holds={"o": 0, "i": 1}, edits={"b_f.0": -0.5})
    page.get_by_role("textbox", name="b_f[1]").fill("많이")
    expect(page.get_by_role("alert")).to_contain_text("까지의 수")


def test_the_switch_keeps_text_and_place_and_a_link_keeps_everything(page, open_site):
    visit(page, "#/lstm?text=ab5cd&step=4&units=3&lang=en")
    page.get_by_label("GRU", exact=True).check()
    expect(page.get_by_role("heading", level=1)).to_contain_text("GRU")
    page.get_by_label("Unit", exact=True).select_option(label="Unit 2")
    wait_lab(page)
    expect(page).to_have_url(re.compile("#/gru.*unit=2"))
    fresh = open_site("#" + page.url.partition("#")[2])
    assert value(fresh, "state-h") == value(page, "state-h") == expected("h", 4, "gru", list("ab5cd"), 1, units=3)


def test_the_switch_leaves_each_lessons_other_settings(page):
    visit(page, "#/lstm?stage=belt&sentence=mine+3")
    visit(page, "#/gru?hidden=40&text=abc")
    page.get_by_role("radio", name="LSTM").check()
    expect(page.locator("input[name=sentence]")).to_have_value("mine 3")
    assert tiles(page) == list("abc")
    page.get_by_role("radio", name="GRU").check()
    expect(page.locator("input[name=hidden]")).to_have_value("40")


def test_pointing_lights_the_formula_and_the_diagram(page):
    page.locator('.formulas .term[data-part="f"]').first.hover()
    expect(page.locator(".cell-diagram [data-lit]")).to_have_attribute("data-part", "f")
    page.locator('.cell-diagram [data-part="o"] .layer').hover()
    expect(page.locator(".formulas li[data-lit]")).to_contain_text("출력 게이트")
    expect(page.locator('.cell-diagram [data-part="f"]')).to_have_css("opacity", "0.28")
    page.locator(".figure-title").first.hover()
    expect(page.locator('.cell-diagram [data-part="f"]')).to_have_css("opacity", "1")


def test_the_slider_follows_the_table_to_another_unit(page):
    visit(page, "#/lstm?units=3&lang=en")
    page.locator(".weight-fold").evaluate("(fold) => fold.open = true")
    page.get_by_role("textbox", name="W_i[1, 2]").focus()
    page.get_by_label("Unit", exact=True).select_option(label="Unit 3")
    page.get_by_role("slider", name="Unit 3, Input gate").fill("4")
    expect(page.get_by_role("textbox", name="W_i[3, 2]")).to_have_value("4")
    page.locator(".weight-fold > summary").click()
    expect(page.get_by_test_id("edited").locator(".badge")).to_have_text(["Unit 3, Input gate, W ★ marked = 4"])


def test_one_cell_leaves_the_other_cells_edits_alone(page):
    visit(page, "#/lstm?hold=r:1&weights=b_z.0:2,b_f.0:1&lang=en")
    page.get_by_label("Forget all").check()
    page.get_by_role("button", name="Restore the weights").click()
    expect(page.get_by_test_id("edited")).to_have_count(0)
    expect(page).to_have_url(re.compile(r"(?=.*hold=r:1,f:0(&|$))(?=.*weights=b_z.0:2(&|$))"))
    assert page.locator(".set-aside").count() == 0
    page.get_by_test_id("undo-restore").click()
    expect(page.get_by_test_id("edited")).to_contain_text("Forget gate, b = 1")


def test_only_edits_that_are_in_effect_are_listed(page):
    visit(page, "#/lstm?weights=U_f.0.2:3,U.1.1:2,b.0:1&lang=en")
    badges = page.get_by_test_id("edited").locator(".badge")
    expect(badges).to_have_text(["RNN to compare, b = 1"])
    page.get_by_label("3 units").check()
    expect(badges).to_have_text(["Unit 1, Forget gate, U 3 = 3", "RNN to compare, b = 1"])


def test_a_link_that_needs_no_sample_keeps_the_students_text(page):
    visit(page, "#/gru?text=mine&weights=b_z.0:2")
    follow(page, "#/gru?hold=z:1,r:1")
    assert tiles(page) == list("mine")
    expect(page.get_by_test_id("edited")).to_be_visible()
    expect(page.locator(".formulas .badge")).to_have_count(2)


def test_a_link_can_hide_controls_and_show_the_lab_alone(page):
    visit(page, "#/lstm?embed=1&hide=text,weights,cell")
    expect(page.get_by_test_id("step")).to_be_visible()
    for gone in (page.get_by_label("읽을 문장"), page.get_by_text("가중치 고치기"), page.get_by_role("banner")):
        expect(gone).to_have_count(0)


def test_the_weight_editor_fits_a_phone_stays_open_and_forgets_a_withdrawn_edit(page):
    page.set_viewport_size({"width": 360, "height": 740})
    visit(page, "#/gru?units=3&lang=en")
    page.locator(".weight-fold").evaluate("(fold) => fold.open = true")
    expect(page.get_by_role("textbox", name="U_z[1, 3]")).to_be_visible()
    assert page.locator(".weight-editor .scrolls").evaluate("(box) => box.scrollWidth <= box.clientWidth")
    box = page.get_by_role("textbox", name="b_z[1]")
    box.select_text()
    box.press("3")
    expect(page.get_by_test_id("edited")).to_be_visible()
    box.press("x")
    expect(page.get_by_test_id("edited")).to_have_count(0)
    page.get_by_role("radio", name="LSTM").check()
    expect(page.get_by_role("textbox", name="b_f[1]")).to_be_visible()
