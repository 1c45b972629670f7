"""The data picker of lesson 11, on one open page. tests/unit/tables holds the forms of files."""

import re

import numpy as np
import pytest
from playwright.sync_api import expect

from browser.support.lab import DIST, value, visit, wait_ready
from browser.test_every_route import AXE, LAPTOP, PHONE, overflow, violations
from unit.tables.workbooks import sheet, xlsx

pytestmark = pytest.mark.wide

ROUTE = "#/forecast?lang=en&tab=data"
PLAIN = "날짜,걸음,잠\n2024-01-02,7,8\n2024-01-01,5,6\n2024-01-03,,7\n합계,12,21\n"
STATIONS = "일시,곳,비\n" + "".join(
    f"2024-01-{day:02},{place},{day * times if day % 3 == 1 else ''}\n"
    for day in range(1, 29)
    for place, times in (("가", 1), ("나", 2))
)
BOOK = xlsx(
    설명=sheet([["단위", "명"]]),
    올해=sheet([["월", "y"], *([f"2024-0{month}", month * month] for month in range(1, 6))]),
    작년=sheet([["월", "y"], ["2023-01", 40], ["2023-02", 2]]),
)
DAYS = np.arange("2019-07-01", "2024-01-01", dtype="datetime64[D]").tolist()
DAILY = "날짜,기온\n" + "".join(f"{day},{day.year - 2000 + day.month}\n" for day in DAYS)
SEND = """([type, name, text]) => {
    const data = new DataTransfer();
    if (name) data.items.add(new File([text], name));
    else data.setData("text/plain", text);
    const options = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
    return document.body.dispatchEvent(new (type === "drop" ? DragEvent : ClipboardEvent)(type, options));
}"""


@pytest.fixture
def page(shared_page):
    shared_page.set_viewport_size(LAPTOP)
    visit(shared_page, "#/licences")
    visit(shared_page, ROUTE)
    give(shared_page, "1\n4\n2", "before.txt")
    shows(shared_page, "max", 4)
    return shared_page


def give(page, content, name="자료.csv"):
    content = content.encode("cp949") if isinstance(content, str) else content
    page.get_by_test_id("file").set_input_files({"name": name, "mimeType": "text/plain", "buffer": content})


def picker(page):
    return page.get_by_test_id("data")


def shows(page, figure, number, state="done"):
    expect(page.get_by_test_id(f"data-{figure}")).to_have_attribute("data-value", str(number))
    expect(picker(page)).to_have_attribute("data-state", state)


def change(page, choice, option):
    if not picker(page).locator(f"select[name={choice}]").is_visible():
        picker(page).get_by_text("Change how it is read").click()
    picker(page).locator(f"select[name={choice}]").select_option(option)


def answer(page, option):
    page.get_by_test_id("data-answers").locator(f'button[value="{option}"]').click()


def test_what_was_understood_and_changing_it(page):
    give(page, PLAIN)
    shows(page, "max", 7)
    assert [value(page, f"data-{name}") for name in ("rows", "missing", "skipped", "reordered")] == [3, 1, 1, 2]
    expect(page.get_by_test_id("data-span")).to_have_text("2024-01-01 – 2024-01-03")
    expect(page.get_by_test_id("data-notes")).to_contain_text("합계, 12, 21")

    picker(page).get_by_text("Further inputs").click()
    picker(page).get_by_role("checkbox", name="잠").check()
    expect(picker(page).get_by_role("table", name="The first rows")).to_contain_text("2024-01-0156")
    change(page, "value", "잠")
    shows(page, "max", 8)
    change(page, "time", "")
    expect(picker(page).get_by_role("table", name="The first rows")).to_contain_text("182637")
    change(page, "header_row", "2")
    shows(page, "rows", 2)
    assert "자료" not in page.evaluate("decodeURIComponent(location.href)")


def test_questions_hold_training_until_they_are_answered(page):
    give(page, STATIONS)
    expect(page.get_by_test_id("data-problem")).to_contain_text("곳")
    expect(page.get_by_test_id("train")).to_be_disabled()
    answer(page, "나")
    shows(page, "missing", 18, "asking")
    answer(page, "zero")
    shows(page, "missing", 0)
    expect(page.get_by_test_id("train")).to_be_enabled()
    change(page, "where", "가")
    shows(page, "max", 28)


def test_a_long_list_of_stations(page):
    give(page, "년,곳,y\n" + "".join(f"{year},곳{n},{n * year % 50}\n" for year in (2001, 2002) for n in range(1, 10)))
    page.get_by_test_id("data-answers").get_by_role("combobox").select_option("곳7")
    shows(page, "max", 14)


@pytest.mark.parametrize(
    ("content", "cause"), [(b"%PDF-1.7", "PDF"), (b"", "empty"), (b"PK\x03\x04", "not a workbook")]
)
def test_a_bad_file_keeps_the_data(page, content, cause):
    give(page, content)
    expect(picker(page).get_by_role("alert")).to_contain_text(re.compile(f"{cause}.*before.txt"))
    shows(page, "max", 4)


def test_an_oversized_file_is_refused_unread(page):
    page.evaluate("""() => {
        const data = new DataTransfer();
        data.items.add(new File(Array(51).fill(new Blob([new Uint8Array(2 ** 20)])), "huge.csv"));
        data.files[0].arrayBuffer = () => Promise.reject(new Error("it was read"));
        dispatchEvent(new DragEvent("drop", { dataTransfer: data }));
    }""")
    expect(picker(page).get_by_role("alert")).to_contain_text("larger than 50 MB")
    shows(page, "max", 4)


def test_a_table_without_numbers_is_shown_and_can_be_left(page):
    give(page, "이름,곳\n<b>가</b>,서울\n나,부산")
    expect(page.get_by_test_id("data-problem")).to_have_attribute("data-code", "table.no_numbers")
    expect(picker(page).get_by_role("table", name="The top of the file")).to_contain_text("<b>가</b>")
    page.get_by_test_id("go-back").click()
    shows(page, "max", 4)


def test_dropping_and_pasting(page):
    assert not page.evaluate(SEND, ["drop", "a.csv", PLAIN]), "the browser must not open the file itself"
    shows(page, "max", 7)
    page.evaluate(SEND, ["paste", "", "2024-01-01\t1,200\n2024-01-02\t30"])
    shows(page, "max", 1200)
    picker(page).get_by_role("button", name="Type or paste").click()
    picker(page).get_by_role("textbox").fill("12, 10, 8, 15")
    page.get_by_test_id("read-pasted").click()
    shows(page, "max", 15)


def test_summer_means_by_year_a_dragged_range_and_undoing(page):
    give(page, DAILY)
    shows(page, "rows", len(DAYS))
    picker(page).get_by_role("radio", name="Summer").check()
    picker(page).get_by_role("radio", name="Year").check()
    shows(page, "rows", 4)
    assert (value(page, "data-partial_periods"), value(page, "data-max")) == (1, pytest.approx(23 + 645 / 92))

    chart = picker(page).locator(".u-over")
    chart.scroll_into_view_if_needed()
    box = chart.bounding_box()
    page.mouse.move(box["x"] + box["width"] * 0.2, box["y"] + 30)
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] * 0.8, box["y"] + 30)
    page.mouse.up()
    shows(page, "rows", 2)
    expect(page.get_by_test_id("data-steps").get_by_role("listitem")).to_contain_text(
        ["2021 to 2022", "6, 7, 8", "Yearly mean"]
    )
    page.get_by_test_id("undo-every").click()
    shows(page, "rows", 2 * 92)


def test_joining_a_file_of_another_step(page):
    give(page, DAILY)
    shows(page, "rows", len(DAYS))
    monthly = "월,곳,비\n" + "".join(f"2023-{month:02},{place},{month}\n" for month in range(1, 13) for place in "가나")
    page.get_by_test_id("join-file").set_input_files(
        {"name": "비.csv", "mimeType": "text/plain", "buffer": monthly.encode()}
    )
    answer(page, "(sum)")
    answer(page, "month")
    shows(page, "rows", 12)
    expect(picker(page).get_by_role("table", name="The first rows")).to_contain_text("2023-01242")
    expect(page.get_by_test_id("data-overlap")).to_contain_text("2023-01-01 – 2023-12-01")
    page.get_by_test_id("undo-join").click()
    shows(page, "rows", 54)


def test_a_far_out_value_can_be_left_out(page):
    give(page, "\n".join(str(99999 if row == 9 else 100 + row % 7) for row in range(40)))
    page.get_by_test_id("leave-out").click()
    shows(page, "max", 106)


def test_pasted_cells_outlast_a_sample_and_a_reload(page):
    page.evaluate(SEND, ["paste", "", "3\n77\n5"])
    shows(page, "max", 77)
    sample = picker(page).locator("select[name=sample]")
    expect(sample.locator("option:checked")).to_have_text(re.compile(r"Typed data \d"))
    title = sample.locator("option:checked").text_content()
    sample.select_option("airline")
    shows(page, "rows", 144)
    if not picker(page).locator("textarea").is_visible():
        picker(page).get_by_role("button", name="Type or paste").click()
    picker(page).locator("textarea").fill("1, 2, not read yet")
    page.reload()
    wait_ready(page)
    expect(picker(page).locator("textarea")).to_have_value("1, 2, not read yet")
    picker(page).locator("textarea").fill("")
    sample.select_option(label=title)
    shows(page, "max", 77)


def test_samples_and_generated_series(page):
    sample = picker(page).locator("select[name=sample]")
    sample.select_option(label="Seattle weather")
    shows(page, "rows", 1461)
    expect(picker(page)).to_contain_text("NOAA")
    sample.select_option(label="Generated: random walk")
    shows(page, "rows", 400)
    picker(page).locator("input[name=length]").fill("100")
    shows(page, "rows", 100)


@pytest.mark.parametrize("size", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_a_question_and_every_guess_are_accessible_and_fit(page, size):
    page.set_viewport_size(size)
    page.add_script_tag(path=AXE)
    give(page, STATIONS.replace("비", "아주긴이름" * 12), "long_" * 20 + ".csv")
    answer(page, "가")
    shows(page, "missing", 18, "asking")
    picker(page).get_by_text("Change how it is read").click()
    assert violations(page) == []
    assert overflow(page) == 0


@pytest.mark.parametrize("built", ["site/index.html", "gatelab.html"])
def test_a_workbook_from_disk_outlives_its_worker(open_site, built):
    page = open_site(ROUTE, (DIST / built).as_uri())
    give(page, BOOK, "책.xlsx")
    shows(page, "max", 25)
    change(page, "sheet", "작년")
    shows(page, "max", 40)

    page.workers[0].evaluate("setTimeout(() => { throw new RangeError('out of memory') })")
    page.get_by_role("button", name="Try again").click()
    wait_ready(page)
    change(page, "sheet", "올해")
    shows(page, "max", 25)
