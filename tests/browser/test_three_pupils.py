"""Three pupils act at random on two computers. No text or mark is lost, and none is shown another's writing."""

import json
import random
from collections import defaultdict
from dataclasses import dataclass, field

import pytest
from playwright.sync_api import expect

from browser.support.lab import visit, wait_ready
from browser.support.notebook import downloaded, fill_storage, free_storage, give_files, own_text, sign_in
from browser.support.questions import saved_code, solve, submit
from gatelab.course.progress.record import read

pytestmark = pytest.mark.wide

NOTEBOOK = "#/notebook?lang=en"
PINS = {"가온": "1234", "나래": "", "다솜": "87654321"}
QUESTIONS = ["lstm.cell", "lstm.output", "gru.count", "gru.blend"]
SITTINGS = 6


@dataclass
class Computer:
    context: object
    left_open: list = field(default_factory=list)
    texts: dict = field(default_factory=lambda: defaultdict(list))
    # Points by question, for each notebook that a pupil answered in; None is one with no owner.
    marks: list = field(default_factory=list)


class Sitting:
    """One pupil at one tab."""

    def __init__(self, school, computer, pupil):
        self.school, self.computer, self.pupil, self.random = school, computer, pupil, school.random
        if computer.left_open and self.random.random() < 0.5:
            self.page = computer.left_open.pop(self.random.randrange(len(computer.left_open)))
            if self.signed_in():
                self.close_notebook()
        else:
            self.page = school.new_tab(computer)

    def signed_in(self):
        return self.page.get_by_test_id("close-notebook").count() > 0

    def close_notebook(self):
        name = self.page.get_by_test_id("notebook").inner_text()
        twins = [tab for tab in self.computer.left_open if tab.get_by_test_id("notebook").inner_text() == name]
        with self.page.expect_event("load"):
            self.page.get_by_test_id("close-notebook").click()
        for tab in [self.page, *twins]:
            expect(tab.get_by_test_id("course-score")).to_be_visible()
            expect(tab.get_by_test_id("close-notebook")).to_have_count(0)

    def pass_step(self):
        """Tries everything else first."""
        expect(self.page.get_by_test_id("owner-step")).to_be_visible()
        self.page.keyboard.press("Escape")
        self.page.get_by_test_id("sign-in").click()
        sign_in(self.page, self.pupil, PINS[self.pupil])

    def write(self):
        signed_in, box = self.signed_in(), own_text(self.page)
        text = f"[{self.pupil}{self.random.randrange(10**6)}]"
        box.fill(box.input_value() + text)
        if not signed_in:
            self.pass_step()
        self.computer.texts[self.pupil].append(text)

    def answer(self):
        question = self.random.choice(QUESTIONS)
        visit(self.page, f"#/{question.split('.')[0]}?lang=en")
        before = self.school.marks_in(self.page)
        if question not in before:
            submit(self.page, question, "987654")
            self.page.wait_for_function("(name) => JSON.stringify(localStorage).includes(name)", arg=question)
            while question not in (progress := self.school.progress_in(self.page)).marks:
                self.page.wait_for_timeout(20)
            solve(self.page, question, progress.answers[question]["seed"])
            owner = self.pupil if self.signed_in() else None
            self.computer.marks.append((owner, question, progress.answers[question]["seed"]))

    def press_prominent_button(self):
        visit(self.page, "#/?lang=en")
        bar = self.page.get_by_test_id("keeping")
        buttons = bar.get_by_role("button")
        if buttons.count():
            pressed = buttons.first.get_attribute("data-testid")
            asks = pressed == "ask-owner" or bar.get_attribute("data-line") in ("named", "damaged")
            buttons.first.click()
            if asks:
                sign_in(self.page, self.pupil, PINS[self.pupil])
            elif pressed == "adopt":
                expect(self.page.get_by_test_id("adopt")).to_have_count(0)

    def sign_in(self):
        visit(self.page, NOTEBOOK)
        if not self.signed_in():
            self.page.get_by_test_id("ask-owner").click()
            sign_in(self.page, self.pupil, PINS[self.pupil])

    def save_file(self):
        self.sign_in()
        self.school.files[self.pupil] = downloaded(self.page, "save")[1]
        return json.loads(self.school.files[self.pupil])

    def merge(self):
        """Now and then it is a classmate's file."""
        self.sign_in()
        whose = self.pupil if self.pupil in self.school.files and self.random.random() < 0.8 else None
        if not self.school.files:
            return None
        whose = whose or self.random.choice(sorted(self.school.files))
        visit(self.page, "#/?lang=en")
        visit(self.page, NOTEBOOK)
        give_files(self.page, "notebook-file", {"a.json": self.school.files[whose]})
        told = self.page.locator(".notebook-card .notice")
        expect(told).to_be_visible()
        assert ("belongs to" in told.inner_text()) == (whose != self.pupil)
        return told.inner_text()

    def undo(self):
        if "Merged" in (self.merge() or ""):
            self.random.choice([self.write, self.answer, lambda: None])()
            visit(self.page, NOTEBOOK)
            self.page.get_by_test_id("undo-merge").click()
            expect(self.page.get_by_text("Undone")).to_be_visible()

    def fill_storage(self):
        self.sign_in()
        fill_storage(self.page)
        self.merge()
        self.write()
        expect(self.page.get_by_test_id("keeping")).to_have_attribute("data-line", "not-kept")
        free_storage(self.page)
        self.write()

    def reload(self):
        self.page.reload()

    def act(self):
        usual = [self.write, self.answer, self.press_prominent_button]
        rare = [self.sign_in, self.save_file, self.merge, self.undo, self.fill_storage, self.reload]
        for action in self.random.choices(usual * 3 + rare, k=4):
            print(self.pupil, action.__name__)
            action()
            shown = own_text(self.page).input_value() + self.page.content()
            assert [other for other in PINS if other in shown] in ([], [self.pupil])

    def leave(self):
        if self.signed_in() and self.random.random() < 0.5:
            self.save_file()
        if self.random.random() < 0.5:
            self.computer.left_open.append(self.page)
        else:
            self.page.close()


class School:
    def __init__(self, new_page, url, seed):
        self.url, self.random, self.files = url, random.Random(seed), {}
        self.blank_tabs = [new_page(shared=True) for _ in range(2)]
        self.computers = [Computer(tab.context) for tab in self.blank_tabs]

    def new_tab(self, computer):
        tab = computer.context.new_page()
        tab.on("pageerror", lambda error: self.blank_tabs[0].errors.append(str(error)))
        tab.goto(self.url + NOTEBOOK)
        wait_ready(tab)
        return tab

    def progress_in(self, page):
        stored = json.loads(downloaded_entries(page))
        return read(*(json.loads(one)["data"] if one else None for one in stored))

    def marks_in(self, page):
        return self.progress_in(page).marks

    def check(self, computer):
        """Opens every notebook as its pupil would."""
        for tab in computer.left_open:
            tab.close()
        computer.left_open.clear()
        found = defaultdict(set)

        def note(owner, page):
            found[owner] |= {question for question, mark in self.marks_in(page).items() if mark["points"] > 0}

        for pupil in PINS:
            sitting = Sitting(self, computer, pupil)
            written = sitting.save_file()["stored"].get("shapes-text", {"data": ""})["data"]
            assert [text for text in computer.texts[pupil] if text not in written] == []
            note(pupil, sitting.page)
            sitting.page.close()
        page = self.new_tab(computer)
        for index in range(page.get_by_test_id("offer").count()):
            page.get_by_test_id("resume").nth(index).click()
            assert saved_code(page)
            note(None, page)
            page.get_by_test_id("afresh").click()
        for owner, question, _ in computer.marks:
            # Marks with no owner may since have been given one.
            assert question in (found[owner] if owner else set().union(*found.values()))


def downloaded_entries(page):
    return page.evaluate("""() => {
        const { owner } = JSON.parse(sessionStorage["gatelab-visit"]);
        return JSON.stringify(["progress", "answers"].map((name) => localStorage[`gatelab:${owner}:${name}`]));
    }""")


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_nothing_is_lost_and_nothing_is_shown_to_another(new_page, host, seed):
    school = School(new_page, host.url, seed)
    for _ in range(SITTINGS):
        sitting = Sitting(school, school.random.choice(school.computers), school.random.choice(sorted(PINS)))
        sitting.act()
        sitting.leave()
    for computer in school.computers:
        school.check(computer)
