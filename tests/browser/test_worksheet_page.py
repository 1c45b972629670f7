import re

import pytest
from playwright.sync_api import expect

from browser.support.lab import visit, wait_lab
from gatelab.course.questions.wording import text
from gatelab.course.worksheets.lab import make

NAMES = ["lstm", "gru", "gradients", "windows", "metrics"]


@pytest.fixture
def page(open_site):
    return open_site("#/worksheet?sheet=all&seed=31&versions=3")


def test_the_key_follows_the_sheets_and_matches_them(page):
    made = make(NAMES, 31, 3)
    papers = page.locator(".paper").all()
    assert [paper.get_attribute("data-key") for paper in papers] == ["false"] * 15 + ["true"] * 15
    for sheet, blank, key in zip(made, papers[:15], papers[15:], strict=True):
        asked = ".paper-head, .paper-part > p:first-child, .givens, .given-table tr:nth-child(-n+4)"
        assert blank.locator(asked).all_inner_texts() == key.locator(asked).all_inner_texts()
        assert set(blank.locator(".paper-answer, .paper-work, .paper-words").all_inner_texts()) == {""}
        answers = [text(line["answer"], "ko") for part in sheet["parts"] for line in part["lines"]]
        assert key.locator(".paper-answer").all_inner_texts() == answers


def test_each_sheet_prints_on_one_a4_page(page):
    for query in ("lang=ko", "lang=en&large=1&theme=dark"):
        visit(page, f"#/worksheet?sheet=all&versions=1&{query}")
        wait_lab(page)
        expect(page.locator(".paper")).to_have_count(10)
        pdf = page.pdf(prefer_css_page_size=True)
        sizes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", pdf)
        assert [[float(side) for side in size] for size in sizes] == [pytest.approx([595, 842], abs=1)] * 10
