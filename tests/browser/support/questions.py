"""Answers questions as a student does. The right answers come from CPython, for the seed that the page holds."""

from playwright.sync_api import expect

from browser.support.notebook import stored_value
from gatelab.course.progress.marks import UNTRIED
from gatelab.course.quiz.lab import describe
from unit.notebooks import progress_code

__all__ = ["card", "progress_code", "saved_code", "seed_of", "solution", "solve", "submit"]


def saved_code(page):
    return stored_value(page, "progress")


def solution(question, seed, round_=0):
    return describe(question, seed, {**UNTRIED, "round": round_, "state": "shown"})["solution"]


def card(page, question):
    """Brings the question into view."""
    form = page.locator(f'[data-question="{question}"]')
    if not form.is_visible():
        page.get_by_test_id("questions").scroll_into_view_if_needed()
        page.locator(f'[data-opens="{question}"]').click()
    return form


def seed_of(page, question):
    return int(card(page, question).get_attribute("data-seed"))


def submit(page, question, text):
    form = card(page, question)
    form.wait_for()
    if form.get_by_role("radio").count():
        form.locator(f'[value="{text}"]').check()
    else:
        form.get_by_role("textbox").fill(text)
    form.get_by_test_id("check").click()
    return form


def solve(page, question, seed=None, round_=0):
    if seed is not None:  # a card whose seed has just changed is about to be drawn anew, and emptied
        expect(card(page, question)).to_have_attribute("data-seed", str(seed))
    solved = solution(question, seed_of(page, question), round_)
    if solved["lab"]:
        form = card(page, question)
        form.get_by_test_id("open-lab").click()
        for name, setting in solved["lab"]["settings"].items():
            page.locator(f'[name="{name}"]').fill(str(setting))
        form.get_by_test_id("check").click()
    else:
        form = submit(page, question, solved["answer"])
    expect(form).to_have_attribute("data-mark", "right")
    return form
