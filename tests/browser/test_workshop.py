"""The cell workshop from end to end, in the single file and with no network."""

import io
import json
import zipfile

import pytest
from playwright.sync_api import expect

from browser.support.forecast import open_table, reload, saved, tab, train
from browser.support.lab import DIST, settle, value
from browser.test_code_lesson import figure, note, run, write
from gatelab.course.notebook.file import checked
from gatelab.course.report.kept import filled
from gatelab.course.report.lab import own_words

OFFLINE = {"base": (DIST / "gatelab.html").as_uri(), "offline": True}
RACE_MS = 300_000
OWN = """from gatelab import custom_cell, sigmoid
print("traced")

@custom_cell
def leaky(x, h, w):
    z = sigmoid(w.W_z @ x + w.b_z)  # <b>mine</b>
    return (1 - z) * h + z * (w.W_h @ x + w.b_h)
"""


def weight_count(lab, count):
    expect(lab.get_by_test_id("weight-count")).to_have_attribute("data-value", str(count))


def race_and_report(page, lab):
    """Gives the text of the Word file."""
    lab.get_by_test_id("train").click()
    expect(lab.get_by_test_id("race-verdict")).to_be_visible(timeout=RACE_MS)
    settle(page)
    verdict = lab.get_by_test_id("race-verdict").inner_text()
    assert f"10번 중 {value(lab, 'passed-own'):.0f}번" in verdict
    assert value(lab, "passed-lstm") > 7 > value(lab, "passed-rnn")
    lab.get_by_test_id("to-report").click()
    expect(lab.locator(".report-paper")).to_contain_text(verdict)
    lab.locator("[name=note-interpretation]").fill("벨트가 새지 않는다")
    word = zipfile.ZipFile(io.BytesIO(saved(page, "save-word"))).read("word/document.xml").decode()
    assert verdict in word and "벨트가 새지 않는다" in word
    return word


def test_a_switch_changes_the_code_and_what_is_inside(open_site):
    page = open_site("#/code?tab=inside")
    lab = figure(page, "workshop")
    weight_count(lab, 4 * 16 * 29)
    lab.get_by_label("삭제 게이트 f").uncheck()
    weight_count(lab, 3 * 16 * 29)
    expect(lab).to_contain_text("c = c + i * candidate")
    expect(lab.locator("[name=start]")).to_have_value("no_forget")
    lab.locator("[name=start]").select_option("min_gru")
    weight_count(lab, 2 * 16 * 13)
    expect(lab.get_by_role("rowheader")).to_have_text(["W_z, W_h", "b_z, b_h"])
    expect(lab.get_by_test_id("inside").locator(".chart")).to_have_count(2)
    assert len(page.workers) == 1  # no student's code has run


@pytest.mark.wide
def test_with_no_code_typed_a_cell_is_changed_raced_and_reported(open_site):
    page = open_site("#/code", **OFFLINE)
    lab = figure(page, "workshop")
    lab.get_by_label("삭제 게이트 f").uncheck()
    weight_count(lab, 3 * 16 * 29)
    assert "c = c + i * candidate" in race_and_report(page, lab)
    lab.locator("[name=start]").select_option("min_gru")
    reload(page)
    expect(lab.locator(".report-paper")).to_contain_text("셀 공방: no_forget")  # it follows no later cell
    lab.locator("[name=student-name]").fill("학생 가")
    lab.get_by_test_id("to-hand-in").click()
    report = filled(checked(json.loads(saved(page, "hand-in"))))["cell"]
    assert report["byline"].startswith("학생 가") and own_words(report) == [("결과 해석", "벨트가 새지 않는다")]


@pytest.mark.wide
def test_own_code_is_mended_raced_and_reported(open_site):
    page = open_site("#/code?switches=peephole", **OFFLINE)
    lab = figure(page, "workshop")
    weight_count(lab, 4 * 16 * 29 + 3 * 16)
    lab.get_by_test_id("edit-cell").click()
    run(lab, OWN.replace("(1 - z) * h", "(h if z else 0)"))
    assert note(lab) == "custom.branch"
    expect(lab.locator(".cm-blamed")).to_contain_text("h if z")
    write(lab, OWN)
    assert "&lt;b&gt;mine&lt;/b&gt;" in race_and_report(page, lab)  # Race runs the code first

    reload(page)
    weight_count(lab, 2 * 16 * 13)
    assert lab.get_by_test_id("printed").count() == 0  # the cell came back as its graph
    lab.get_by_test_id("tab-race").click()
    expect(lab.get_by_test_id("race-verdict")).to_contain_text("leaky")
    lab.get_by_text("공책에 있는 내 셀 1개").click()
    lab.get_by_role("button", name="지우기").click()
    lab.get_by_test_id("undo").click()
    expect(lab.get_by_test_id("kept-cells")).to_contain_text("leaky")

    # The deleted cell's race is in the report, and other formulas under its name leave it there.
    lab.get_by_role("button", name="지우기").click()
    write(lab, OWN.replace("(1 - z) * h", "1e20 * h"))
    lab.get_by_test_id("train").click()
    expect(lab.get_by_test_id("race-verdict")).to_contain_text("leaky_2", timeout=RACE_MS)
    write(lab, OWN + "# 다음 생각")
    expect(lab.get_by_test_id("race-verdict")).to_contain_text("고치기 전의 결과입니다. leaky_2")
    lab.get_by_test_id("tab-report").click()
    expect(lab.locator(".report-paper pre")).to_contain_text("(1 - z) * h")


@pytest.mark.wide
def test_own_code_forecasts_an_own_file(open_site):
    page = open_site("#/code?own=1", **OFFLINE)
    lab = figure(page, "workshop")
    run(lab, OWN)
    lab.get_by_test_id("to-forecast").click()
    open_table(page)
    train(page)
    expect(page.get_by_test_id("run-title")).to_contain_text("leaky")
    tab(page, "report")
    expect(page.get_by_test_id("report").locator("pre")).to_contain_text("# <b>mine</b>")
    expect(page.get_by_test_id("report")).to_contain_text("걸음")
