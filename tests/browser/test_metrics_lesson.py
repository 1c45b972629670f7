"""Lesson 10 as a student uses it."""

import re

import pytest
from playwright.sync_api import expect

from browser.support.dragging import drag, swipe
from browser.support.lab import value, visit, wait_lab


@pytest.fixture
def page(shared_page):
    visit(shared_page, "#/metrics")
    wait_lab(shared_page)
    return shared_page


def expect_scores(page, *shown):
    expect(page.locator(".metrics-score")).to_have_text(list(shown))


def test_the_worked_example_and_its_thousandfold(page):
    expect_scores(page, "2.667", "3.559", "12.84%", "66.7%")
    assert value(page, "direction") == value(page, "baseline-direction") == 2 / 3
    page.get_by_label("× 1,000").check()
    expect_scores(page, "2,666.7", "3,559.0", "12.84%", "66.7%")
    page.locator("[name=forecast-2]").fill("21000")
    expect(page).to_have_url(re.compile("rows=21:23:24,25:20:21,22:24:23"))


def press_home(handle, dy):
    handle.press("Home")


@pytest.mark.parametrize("move", [drag, swipe, press_home])
def test_a_true_value_goes_to_zero_by_mouse_touch_and_keyboard(page, move):
    move(page.get_by_test_id("point-actual-2"), dy=200)
    expect_scores(page, "9.333", "15.033", "정의되지 않음", "66.7%")
    expect(page.get_by_test_id("lab")).to_contain_text("0인 행이 1개")
    expect(page).to_have_url(re.compile("rows=21:23:24,25:0:26,22:24:23"))


def test_bad_input_is_explained_and_loses_nothing(page):
    page.get_by_test_id("add-row").click()
    expect(page.get_by_test_id("lab")).to_contain_text("1개 행은 뺐습니다")
    page.locator("[name=actual-1]").fill("스물")
    expect(page.get_by_role("alert")).to_contain_text("수를 입력해 주세요")
    expect(page.get_by_test_id("mae")).to_have_text("2.000")
    visit(page, "#/metrics?rows=1:2")
    expect(page.get_by_test_id("link-notice")).to_be_visible()
    expect(page.get_by_test_id("mae")).to_have_text("2.667")


def test_a_long_number_shows_whole(page):
    visit(page, "#/metrics?rows=71500:71500:71500&scale=1000")
    box = page.locator("[name=actual-1]")
    expect(box).to_have_value("71500000")
    assert box.evaluate("(box) => box.scrollWidth <= box.clientWidth")


def test_reset_sets_the_students_table_aside(page):
    page.locator("[name=actual-1]").fill("30")
    page.get_by_role("button", name="처음 값으로").click()
    expect(page.get_by_test_id("mae")).to_have_text("2.667")
    page.get_by_test_id("bring-back").click()
    expect(page.locator("[name=actual-1]")).to_have_value("30")


def test_removed_rows_come_back_in_order(page):
    visit(page, "#/metrics?rows=1:2:3,4:5:6,7:8:9")
    for name in ("마지막 행 지우기", "마지막 행 지우기", "행 되살리기", "행 되살리기", "행 추가"):
        page.get_by_role("button", name=name).click()
    expect(page).to_have_url(re.compile("rows=1:2:3,4:5:6,7:8:9,8:8:8"))


def test_the_points_are_part_of_the_drawing_that_a_student_saves(page):
    expect(page.get_by_test_id("lab").locator(".plot svg .plot-point")).to_have_count(9)
