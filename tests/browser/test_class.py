"""A teacher's five minutes: files and codes in, grades clicked, a workbook out, and nothing left behind."""

import io

from playwright.sync_api import expect
from python_calamine import CalamineWorkbook

from browser.support.lab import visit, wait_ready
from browser.support.notebook import downloaded, give_files
from browser.support.questions import saved_code, solve, submit
from gatelab.course.questions.wording import shown
from gatelab.course.quiz import bank
from unit.notebooks import as_file, thirty

KEPT = "JSON.stringify([localStorage, sessionStorage, location.href])"
WRITTEN = {"kind": "written", "name": "limits", "label": "한계", "prompt": "", "text": "<i>자료가 적다</i>"}
REPORT = {
    "format": "gatelab-report",
    "version": 1,
    "language": "ko",
    "title": "걸음 수",
    "byline": "",
    "sections": [{"heading": "한계", "blocks": [WRITTEN]}],
}


def test_a_class_is_read_marked_exported_and_taken_up_again(open_site):
    page = open_site("#/lstm?lang=en")
    seed = int(saved_code(page).split(";")[1])
    form = submit(page, "lstm.cell", shown(bank.make("lstm.cell", seed).problem.mistakes["erased"]))
    expect(form).to_have_attribute("data-attempts", "1")
    solve(page, "lstm.cell", seed)
    visit(page, "#/notebook?lang=en")
    page.locator('[name="student-name"]').fill("코드 낸 학생")
    page.get_by_text("A short code").click()
    code = page.get_by_test_id("hand-in-code").input_value()

    visit(page, "#/class?lang=en")
    before = page.evaluate("JSON.stringify(localStorage)")
    notebooks = thirty()
    notebooks[1]["shelved"]["report/forecast"] = {"version": 1, "data": REPORT}
    files = {f"{n}.json": as_file(one) for n, one in enumerate(notebooks)}
    give_files(page, "file", {"cut.json": files["0.json"][:-5], **files})
    page.locator('[name="codes"]').fill(f"Your code\n{code}")
    page.get_by_test_id("add-codes").click()
    page.locator('[name="roll"]').fill("20301 =1+1\n20302 <b>굵게</b>\n20399 안 낸 학생")
    expect(page.get_by_test_id("student")).to_have_count(32)
    expect(page.get_by_test_id("rejected")).to_contain_text("cut.json")
    expect(page.get_by_test_id("missing")).to_have_text("Missing (1): 안 낸 학생")
    slip = page.locator("[data-slip=f_erases]")
    expect(slip).to_contain_text("13 of 31Read f as the share erased")

    page.get_by_role("button", name="<b>굵게</b>").click()
    expect(page.get_by_test_id("report")).to_contain_text("<i>자료가 적다</i>")
    page.get_by_text("Code: 1").click()
    expect(page.get_by_test_id("code")).to_contain_text("h = 1")
    for level in page.locator("[data-level=middle]").all():
        level.click()
    expect(page.get_by_test_id("rubric-total")).to_have_text("Total 15")
    page.keyboard.press("Escape")
    slip.get_by_role("link").click()
    wait_ready(page)
    expect(page.get_by_test_id("link-notice")).to_have_count(0)
    page.go_back()

    book = CalamineWorkbook.from_filelike(io.BytesIO(downloaded(page, "save-workbook")[1]))
    rows = book.get_sheet_by_name("Scores", load_merged_cells=False).to_python()[1:]
    assert [(row[1], row[-2]) for row in rows[:3]] == [("=1+1", ""), ("<b>굵게</b>", 15), ("안 낸 학생", 0)]
    assert [row[2] for row in rows] == [
        int(text) if text else "" for text in page.locator("tbody .class-score").all_text_contents()
    ]
    assert "굵게" not in page.evaluate(KEPT)
    assert page.evaluate("JSON.stringify(localStorage)").count("=0r") == before.count("=0r") == 1

    saved = downloaded(page, "save-class")[1]
    page.reload()
    expect(page.locator('[name="roll"]')).to_have_value("")
    dropped = page.evaluate_handle(
        """(text) => {
            const transfer = new DataTransfer();
            transfer.items.add(new File([text], "class.json"));
            return transfer;
        }""",
        saved.decode(),
    )
    page.get_by_test_id("class").dispatch_event("drop", {"dataTransfer": dropped})
    expect(page.get_by_test_id("student")).to_have_count(32)
    page.get_by_role("button", name="<b>굵게</b>").click()
    expect(page.get_by_test_id("rubric-total")).to_have_text("Total 15")
