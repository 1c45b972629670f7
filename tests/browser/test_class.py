"""Set, collect, grade: from the teacher's assignment, through a student's hands, to a sheet for each class."""

import io
import json
import re
import zipfile

import pytest
from playwright.sync_api import expect

from browser.support.classroom import assignment_file, collect, give_levels, line_of, open_student, settled
from browser.support.lab import ROOT, visit, wait_ready
from browser.support.lms import Computer, Lms
from browser.support.notebook import downloaded, give_files, give_name
from browser.support.questions import solve
from browser.test_every_route import AXE, OPEN_WHOLE, PHONE, overflow, violations
from gatelab.course.quiz import bank
from gatelab.course.teacher.lab import packed
from unit import school
from unit.notebooks import as_file, notebook, thirty

KEPT = "JSON.stringify([localStorage, sessionStorage, location.href])"
CSV = "날짜,급식\n" + "\n".join(f"2026-{m:02}-{d:02},{300 + d % 7 * 9}" for m in (3, 4, 5) for d in range(1, 31))
ASK, ANSWER = "왜 <b>그럴까</b>? </script>", "요일마다 <i>다르기</i> 때문이다."
CELL = {"lstm.cell": "0r1:100"}


def test_an_assignment_goes_out_as_a_file_and_comes_back_graded(open_site, new_page, tmp_path):
    teacher = open_site("#/class?step=set")
    teacher.locator("[name=title]").fill("급식 예측")
    teacher.locator("[name=due]").fill("2099-03-12")
    teacher.locator("[name=instructions]").fill("첫째 줄\n둘째 줄")
    teacher.locator("[name=counts-shapes]").check()
    teacher.get_by_test_id("add-question").click()
    teacher.get_by_role("textbox", name="질문 1").fill(ASK)
    teacher.get_by_role("radio", name="예측").check()
    give_files(teacher, "data-file", {"scan.pdf": b"%PDF-1.4"})
    expect(teacher.get_by_role("alert")).to_contain_text("PDF")
    give_files(teacher, "data-file", {"급식.csv": CSV.encode("cp949")})
    expect(teacher.get_by_text("링크에는 데이터 파일을 담을 수 없습니다")).to_be_visible()
    teacher.get_by_text("채점 기준 고치기").click()
    teacher.get_by_role("button", name="평가 요소 5 빼기").click()
    teacher.get_by_label("실험, 상: 점수").fill("8")
    teacher.locator("[name=base]").fill("9")
    expect(teacher.get_by_test_id("full-marks")).to_have_text("만점 20점")

    saved = downloaded(teacher, "save-assignment")[1]
    teacher.get_by_test_id("new-assignment").click()
    expect(teacher.locator("[name=title]")).to_have_value("")
    give_files(teacher, "assignment-file", {"saved.json": saved})
    expect(teacher.get_by_test_id("attached")).to_contain_text("급식.csv")
    teacher.reload()
    teacher.locator("[name=title]").fill("급식 수 예측")
    name, html = downloaded(teacher, "usb-file")
    (tmp_path / name).write_bytes(html)

    student = new_page()
    student.goto((tmp_path / name).as_uri())
    expect(student.get_by_role("heading", level=1)).to_have_text("급식 수 예측")
    expect(student.get_by_test_id("due")).to_contain_text("3월 12일")
    expect(student.get_by_test_id("left")).to_have_attribute("data-value", "3")
    student.get_by_label(ASK).fill(ANSWER)
    student.locator("[data-task=shapes] a").click()
    wait_ready(student)
    for question in bank.ids_of("shapes"):
        solve(student, question)
    student.get_by_test_id("to-assignment").click()
    student.get_by_role("button", name="급식.csv").click()
    expect(student.get_by_test_id("open-data").first).to_contain_text("급식.csv")
    student.get_by_test_id("train").first.click()
    expect(student.get_by_test_id("story")).to_be_visible(timeout=120_000)
    student.get_by_test_id("to-assignment").click()
    expect(student.get_by_test_id("left")).to_have_attribute("data-value", "1")
    student.locator("[data-task=report] a").click()
    expect(student.locator("[name=note-limits]")).to_be_visible()
    for box in student.locator("[name^=note-]:visible").all():
        box.fill("자료가 석 달뿐이다.")
    student.get_by_test_id("to-assignment").click()
    expect(student.get_by_test_id("left")).to_have_attribute("data-value", "0")
    student.locator("[name=student-name]").fill("김하늘")
    student.locator("[name=student-number]").fill("20301")
    handed_in = downloaded(student, "hand-in")[1]

    at_home = open_site("#/notebook")
    give_files(at_home, "notebook-file", {"mine.json": handed_in})
    at_home.get_by_test_id("assignment-card").get_by_role("link").click()
    expect(at_home.get_by_label(ASK)).to_have_value(ANSWER)
    expect(at_home.get_by_test_id("assignment-score")).to_have_attribute("data-value", "100")

    collect(teacher, {"a.json": handed_in})
    expect(teacher.get_by_test_id("class-summary")).to_have_text("제출 1명 · 평균 100.0점")
    open_student(teacher, "김하늘")
    expect(teacher.get_by_test_id("answers")).to_have_text(ASK + ANSWER)
    expect(teacher.get_by_test_id("report")).to_contain_text("급식.csv")
    expect(teacher.get_by_test_id("facts-runs")).to_contain_text("학습 1번")
    expect(teacher.get_by_test_id("facts-verdict")).to_contain_text(re.compile(r"신경망 [\d.]+"))
    give_levels(teacher, "low")
    expect(teacher.get_by_test_id("rubric-total")).to_have_text("합계 9 / 20점")
    teacher.locator("[name=comment]").fill("잘했어요")
    teacher.locator("[name=note]").fill("선생님만 보는 글")
    teacher.get_by_test_id("feedback").click()
    expect(teacher.get_by_test_id("feedback-sheet")).to_contain_text(re.compile("20301 김하늘.*합계 9.*잘했어요"))
    expect(teacher.get_by_test_id("feedback-sheet")).not_to_contain_text("선생님만")


@pytest.mark.wide
def test_a_link_carries_an_assignment_and_a_cut_one_says_so(open_site, new_page, host):
    teacher = open_site("#/class?step=set")
    give_files(teacher, "assignment-file", {"a.json": assignment_file(school.ASSIGNMENT)})
    teacher.get_by_label("게이트 랩의 공개 주소").fill(host.url)
    link = teacher.get_by_test_id("link").input_value()
    short = re.sub(r"(assignment=heat\.\w{5})[^#]*", r"\1", link)

    student = new_page()
    student.goto(short)
    expect(student.get_by_text("과제의 강의만 들어 있습니다")).to_be_visible()
    student.goto(link)
    wait_ready(student)
    assert "heat" not in student.evaluate("JSON.stringify(localStorage)")
    student.get_by_text("채점 기준").click()
    expect(student.get_by_test_id("rubric")).to_contain_text("기본 점수 8점")
    student.get_by_label("결과를 해석하세요.").fill("내 답")
    for address in (short, host.url + "#/assignment"):
        student.goto(address)
        expect(student.get_by_label("결과를 해석하세요.")).to_have_value("내 답")
    for heading in ("과제", "기온 예측"):
        student.get_by_test_id("leave-assignment").click()
        expect(student.get_by_role("heading", level=1)).to_have_text(heading)


@pytest.mark.wide
@pytest.mark.parametrize("kind", ["full", "tiny"])
def test_a_package_carries_an_assignment_into_an_lms_and_its_hand_in_names_it(
    open_site, new_page, host, tmp_path, kind
):
    teacher = open_site("#/class?step=set")
    give_files(teacher, "assignment-file", {"a.json": assignment_file(school.ASSIGNMENT)})
    teacher.get_by_label("게이트 랩의 공개 주소").fill(host.url)
    if kind == "full":
        give_files(teacher, "data-file", {"급식.csv": CSV.encode()})
        expect(teacher.get_by_test_id("attached")).to_be_visible()
    zipfile.ZipFile(io.BytesIO(downloaded(teacher, f"{kind}-package")[1])).extractall(tmp_path / "package")
    with Lms(tmp_path) as lms:
        computer = Computer(new_page(), lms, "moodle")
        site = computer.launch()
        expect(site.get_by_role("button", name="급식.csv")).to_have_count(int(kind == "full"))
        site.get_by_label("결과를 해석하세요.").fill("내 답")
        site.locator("[name=student-name]").fill("김하늘")
        with computer.tab.expect_download() as download:
            site.get_by_test_id("hand-in").click()
        stored = json.loads(download.value.path().read_bytes())["stored"]
    assert (stored["assignment"]["data"]["id"], stored["assignment-notes"]["data"]) == ("heat", {"q1": "내 답"})


@pytest.mark.wide
def test_four_classes_are_graded_exported_and_taken_up_again(open_site):
    page = open_site("#/class")
    collect(page, school.files())
    expect(page.get_by_test_id("rejected")).to_contain_text(school.CUT_SHORT)
    page.get_by_test_id("other-assignment").filter(has_text="기온 예측").get_by_test_id("adopt").click()
    settled(page)
    expect(page.get_by_test_id("other-assignment")).to_have_text(re.compile("제출물 1개는.*지난 과제"))
    page.get_by_role("radio", name="2-2반").check()
    expect(page.get_by_test_id("missing")).to_have_text("미제출 1명: 20211 나카")
    scores = [school.score_of(2, seat) for seat in range(1, 29) if seat != 11]
    assert float(page.get_by_test_id("class-summary").get_attribute("data-value")) == sum(scores) / 27
    page.locator("[data-sort=score]").click()
    expect(page.locator("tbody .class-score")).to_have_text([*map(str, sorted(scores)), ""])

    open_student(page, "나가")
    give_levels(page, "a")
    page.locator("[name=note]").fill("세특 <글>")
    page.get_by_test_id("student-next").click()
    expect(page.locator("[name=note]")).to_have_value("")
    give_levels(page, "b")
    sheets = school.sheets_in(downloaded(page, "save-workbook")[1])
    school.check(sheets)
    assert [(line[3], line[-3]) for line in sheets["2-2반"][1:4]] == [(20, "세특 <글>"), (8, ""), ("", "")]
    assert "나가" not in page.evaluate(KEPT)
    page.reload()
    expect(page.get_by_test_id("graded-student")).to_have_text("20202 나나")
    assert school.sheets_in(downloaded(page, "save-workbook")[1]) == sheets
    saved = downloaded(page, "save-class")[1]
    expect(page.get_by_test_id("unsaved")).to_have_count(0)

    elsewhere = open_site("#/class?step=set")
    dropped = elsewhere.evaluate_handle(
        """(text) => {
            const transfer = new DataTransfer();
            transfer.items.add(new File([text], "class.json"));
            return transfer;
        }""",
        saved.decode(),
    )
    elsewhere.get_by_test_id("class").dispatch_event("drop", {"dataTransfer": dropped})
    expect(elsewhere.get_by_test_id("student")).to_have_count(28)
    assert school.sheets_in(downloaded(elsewhere, "save-workbook")[1]) == sheets


@pytest.mark.wide
def test_a_grade_follows_its_student_and_stays_with_the_writing_that_it_was_given_for(open_site):
    def handing(name, number, seed, saved, text):
        return {f"{saved}.json": as_file(notebook(name, number, seed, CELL, saved=saved, **{"shapes-text": text}))}

    page = open_site("#/class?lang=en&lessons=lstm")
    collect(page, handing("Kim", "", 5, 1, "first draft"))
    open_student(page, "Kim")
    give_levels(page, "middle")
    page.locator("[name=comment]").fill("Good")
    collect(page, handing("Kim", "20301", 5, 2, "second draft") | handing("Kmi", "20301", 6, 3, "third draft"))
    page.locator("[name=roll]").fill("Name,Student number\nKim,20301\nLee,20302")
    page.get_by_test_id("add-roll").click()
    expect(page.get_by_test_id("roll-read")).to_contain_text("Columns taken: Name, Student number.")
    expect(page.locator("tbody .class-rubric")).to_have_text(["15", "", ""])
    expect(line_of(page, "Kim").locator("[data-flag=newer_writing]")).to_be_visible()

    line_of(page, "Kmi").get_by_test_id("hand-ins").click()
    page.locator("[name=join]").select_option(label="20301 Kim")
    expect(page.locator("tbody .class-rubric")).to_have_text(["15", ""])
    open_student(page, "Kim")
    expect(page.get_by_test_id("writing")).to_contain_text("first draft")
    page.get_by_label("Grade this writing").nth(1).check()
    expect(page.get_by_test_id("writing")).to_contain_text("second draft")
    page.get_by_test_id("split").first.click()
    page.get_by_test_id("tab-collect").click()
    expect(page.get_by_test_id("student")).to_have_count(3)
    expect(page.locator("tbody .class-rubric")).to_have_text(["15", "", ""])

    page.get_by_test_id("clear").click()
    expect(page.get_by_test_id("student")).to_have_count(0)
    page.get_by_test_id("undo").click()
    open_student(page, "Kim")
    expect(page.locator("[name=comment]")).to_have_value("Good")


@pytest.mark.wide
def test_two_saved_classes_keep_both_rolls_and_a_stray_hand_in_changes_no_mean(open_site):
    first = (ROOT / "tests" / "unit" / "stored" / "class-v1.json").read_bytes()
    second = {**json.loads(first), "received": [], "roll": "20401 마\n20402 바", "grades": {}}
    page = open_site("#/class?lang=en")
    collect(page, {"3.json": first, "4.json": as_file(second)})
    expect(page.get_by_test_id("missing")).to_have_text("Missing (1): 20303 다")
    before = page.get_by_test_id("class-summary").inner_text()
    collect(page, {"stray.json": as_file(notebook("다", "20303", 9, CELL, lessons=["classify"]))})
    expect(line_of(page, "다").locator("[data-flag=other_assignment]")).to_be_visible()
    expect(page.get_by_test_id("class-summary")).to_have_text(before)
    page.get_by_text("Lessons that count: 5").click()
    page.locator("[name=counts-gru]").check()
    expect(page.locator("tbody .class-score")).to_have_text(["10", "20", "", "10"])
    open_student(page, "가")
    expect(page.get_by_test_id("report")).to_contain_text("자료가 적다")
    expect(page.locator("[aria-pressed=true][data-level]")).to_have_attribute("data-level", "high")
    page.get_by_test_id("tab-collect").click()
    page.get_by_role("radio", name="Class 2-4").check()
    expect(page.get_by_test_id("missing")).to_have_text("Missing (2): 20401 마, 20402 바")


@pytest.mark.wide
def test_a_misconception_is_named_and_leads_to_its_lab(open_site):
    page = open_site("#/class?lang=en")
    collect(page, {f"{n}.json": as_file(one) for n, one in enumerate(thirty())})
    mistake = page.locator("[data-mistake=f_erases]")
    expect(mistake).to_contain_text("12 of 30Read f as the share erased")
    mistake.get_by_role("link").click()
    wait_ready(page)
    expect(page.get_by_test_id("link-notice")).to_have_count(0)
    page.go_back()
    open_student(page, "<b>굵게</b>")
    page.get_by_text("Code: 1").click()
    expect(page.get_by_test_id("code")).to_contain_text("h = 1")
    visit(page, "#/teacher?lang=en&section=rubric")
    expect(page.get_by_test_id("rubric-editor")).to_be_in_viewport()


@pytest.mark.wide
def test_a_pupil_at_a_shared_computer_and_their_teacher_manage_on_a_phone(open_site, new_page, host):
    def check(page):
        page.add_script_tag(path=AXE)
        page.evaluate(OPEN_WHOLE)
        assert (violations(page), overflow(page)) == ([], 0)

    pupil = new_page(shared=True, viewport=PHONE, has_touch=True)
    pupil.goto(f"{host.url}?assignment={packed(school.ASSIGNMENT)}#/assignment?lang=en")
    pupil.get_by_label("결과를 해석하세요.").fill(ANSWER)
    give_name(pupil, "Kim")
    expect(pupil.get_by_label("결과를 해석하세요.")).to_have_value(ANSWER)
    check(pupil)
    handed_in = downloaded(pupil, "hand-in")[1]

    page = open_site("#/class?lang=en&theme=dark", viewport=PHONE, has_touch=True)
    again = as_file({**json.loads(handed_in), "saved": 1})
    collect(page, {"set.json": assignment_file(school.ASSIGNMENT), "a.json": handed_in, "b.json": again})
    page.get_by_test_id("hand-ins").tap()
    check(page)
    open_student(page, "Kim")
    expect(page.get_by_test_id("answers")).to_contain_text(ANSWER)
    page.locator("[data-level=a]").first.tap()
    check(page)
    page.get_by_test_id("feedback").tap()
    check(page)


@pytest.mark.wide
def test_a_classifying_assignment_leads_to_its_data_and_its_report(open_site, new_page, tmp_path):
    days = [
        (f"{n}일째 급식이 {word}", label) for n in range(30) for word, label in (("맛있다", "좋음"), ("짜다", "나쁨"))
    ]
    teacher = open_site("#/class?step=set")
    teacher.get_by_role("radio", name="분류").check()
    give_files(teacher, "data-file", {"후기.csv": "\n".join(map(",".join, [("문장", "종류"), *days])).encode()})
    expect(teacher.get_by_test_id("attached")).to_be_visible()
    expect(teacher.get_by_test_id("full-package")).to_be_disabled()
    (tmp_path / "set.html").write_bytes(downloaded(teacher, "usb-file")[1])

    student = new_page()
    student.goto((tmp_path / "set.html").as_uri())
    expect(student.get_by_test_id("assignment-score")).to_be_hidden()
    student.get_by_role("button", name="후기.csv").click()
    expect(student.get_by_test_id("open-data").first).to_contain_text("후기.csv")
    student.get_by_test_id("to-assignment").click()
    student.locator("[data-task=report] a").click()
    expect(student.locator("[name=note-question]")).to_be_visible()


@pytest.mark.wide
def test_an_assignment_can_ask_for_the_cell_workshop_s_report(open_site, new_page, host):
    teacher = open_site("#/class?step=set")
    teacher.get_by_role("radio", name="셀 공방").check()
    teacher.get_by_label("게이트 랩의 공개 주소").fill(host.url)
    student = new_page()
    student.goto(teacher.get_by_test_id("link").input_value())
    expect(student.get_by_test_id("left")).to_have_attribute("data-value", "1")
    student.locator("[data-task=report] a").click()
    student.locator("[data-figure=workshop] [name=note-question]").fill("게이트가 하나여도 될까?")
    student.get_by_test_id("to-assignment").click()
    student.locator("[name=student-name]").fill("김하늘")
    collect(teacher, {"a.json": downloaded(student, "hand-in")[1]})
    open_student(teacher, "김하늘")
    expect(teacher.get_by_test_id("report")).to_contain_text("게이트가 하나여도 될까?")
