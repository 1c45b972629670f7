"""Lesson 9 as a student uses it."""

import re

import pytest
from playwright.sync_api import expect

from browser.support.dragging import drag, swipe
from browser.support.lab import visit, wait_lab


@pytest.fixture
def page(shared_page):
    visit(shared_page, "#/windows")
    wait_lab(shared_page)
    return shared_page


def expect_samples(page, *cells):
    expect(page.get_by_test_id("sample-table").locator("td")).to_have_text(list(cells))


def test_the_worked_example_fills_the_table_step_by_step(page):
    expect_samples(page, "12 10 8", "15", "10 8 15", "16", "8 15 16", "15")
    expect(page.locator(".windows-filled")).to_have_count(1)
    page.get_by_test_id("step").click()
    expect(page.locator(".windows-filled")).to_have_count(2)
    expect(page.get_by_test_id("leaked-by_time")).to_have_text("0")
    expect(page.get_by_test_id("leaked-shuffled")).to_have_text("5")


def press_right(handle, dx):
    handle.press("ArrowRight")


@pytest.mark.parametrize("move", [drag, swipe, press_right])
def test_window_and_horizon_move_by_mouse_touch_and_keyboard(page, move):
    column = page.get_by_test_id("point-2").bounding_box()["x"] - page.get_by_test_id("point-1").bounding_box()["x"]
    move(page.get_by_test_id("drag-horizon"), column)
    expect_samples(page, "12 10 8", "16", "10 8 15", "15")
    move(page.get_by_test_id("drag-sample"), column)
    move(page.get_by_test_id("drag-window"), -column if move is not press_right else 0)
    window = "" if move is press_right else "&window=2"  # there is no room to the right
    expect(page).to_have_url(re.compile(rf"\?horizon=2&sample=2{window}$"))


def test_an_edited_point_goes_into_the_address(page):
    for _ in range(3):
        page.get_by_test_id("point-4").press("ArrowUp")
    expect_samples(page, "12 10 8", "18", "10 8 18", "16", "8 18 16", "15")
    expect(page).to_have_url(re.compile(r"values=12,\+10,\+8,\+18,"))


def test_bad_input_is_explained_and_loses_nothing(page):
    box = page.locator("[name=values]")
    box.fill("12, 10, 여덟, 15")
    expect(page.get_by_role("alert")).to_contain_text("3번째 값")
    expect(box).to_have_value("12, 10, 여덟, 15")
    expect(page.get_by_test_id("sample-table")).to_have_count(0)  # not the samples of the numbers before the error
    box.fill("1 2 3")
    expect(page.get_by_role("alert")).to_contain_text("4개 이상")
    box.fill("1 2 3 4")
    expect_samples(page, "1 2 3", "4")


def test_reset_sets_the_students_series_aside(page):
    page.locator("[name=values]").fill("1 2 3 4")
    page.get_by_role("button", name="처음 값으로").click()
    expect_samples(page, "12 10 8", "15", "10 8 15", "16", "8 15 16", "15")
    expect(page.get_by_test_id("sample-table")).to_be_in_viewport()
    page.get_by_test_id("bring-back").click()
    expect_samples(page, "1 2 3", "4")


def test_an_error_leaves_the_box_being_typed_in_where_it_is(page):
    box = page.locator("[name=values]")
    before = box.bounding_box()
    box.fill("x")
    expect(page.get_by_role("alert")).to_be_visible()
    assert box.bounding_box() == before
