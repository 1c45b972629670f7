"""Files in the shapes that people really have, on one open page. The command's tests expect the same of them."""

import re

import pytest
from playwright.sync_api import expect

from browser.support.lab import visit
from browser.support.notebook import give_files
from unit.labelled import COUNTS, FILES, SAID


def give(page, *names, lab="classify"):
    visit(page, f"#/{lab}?lang=en&tab=data&units=8&steps=80&hide=questions")
    give_files(page, "file", {name: (FILES / name).read_bytes() for name in names})
    expect(page.get_by_test_id("open-data")).to_contain_text(names[0])
    expect(page.get_by_test_id("data")).to_have_attribute("data-state", "done")


@pytest.mark.parametrize("name", COUNTS | SAID)
def test_what_is_understood(shared_page, name):
    give(shared_page, name)
    if name in COUNTS:
        expect(shared_page.get_by_test_id("class")).to_have_text([f"{k}{count}" for k, count in COUNTS[name].items()])
    if name in SAID:
        said = re.compile(re.escape(SAID[name]), re.IGNORECASE)
        expect(shared_page.locator(".classify-contents")).to_contain_text(said)


def test_a_file_for_each_class(shared_page):
    give(shared_page, "one_file_walk.csv", "one_file_jump.csv")
    expect(shared_page.get_by_test_id("class")).to_have_text(["one_file_jump400", "one_file_walk400"])
    give_files(shared_page, "file", {name: (FILES / name).read_bytes() for name in ("one_file_walk.csv", "emoji.csv")})
    expect(shared_page.get_by_test_id("data-problem")).to_contain_text("'emoji.csv' has other columns")


def test_near_copies_with_random_labels_are_at_chance(shared_page):
    give(shared_page, "near_duplicates.csv")
    shared_page.get_by_test_id("lab").get_by_test_id("train").click()
    expect(shared_page.get_by_test_id("lab")).to_contain_text("no better than chance")


def test_names_over_pairs_of_columns(shared_page):
    give(shared_page, "three_header_rows.csv", lab="forecast")
    shared_page.locator("select[name=value]").select_option("PM2.5 / (㎍/㎥) / 1시간")
    lines = (FILES / "three_header_rows.csv").read_text("utf-8").splitlines()
    written = [int(line.split(",")[4]) for line in lines[6:]]
    for figure, number in {"rows": 72, "mean": sum(written) / 72}.items():
        expect(shared_page.get_by_test_id(f"data-{figure}")).to_have_attribute("data-value", str(number))
