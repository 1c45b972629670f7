"""The teacher's page: links that open as they were built, and embeds."""

import pytest
from playwright.sync_api import expect

from browser.support.lab import DIST, LESSONS, value, visit, wait_lab, wait_ready


def test_a_shared_link_gives_the_same_lab_in_a_fresh_profile(open_site, new_page, host):
    teacher = open_site("#/lstm?text=비밀+42&step=5&hold=o:1", base=(DIST / "gatelab.html").as_uri())
    shown = value(teacher, "state-h")
    teacher.get_by_role("link", name="이 설정으로 링크 만들기").click()
    expect(teacher.get_by_text("학생들이 열 수 있는 주소가 필요합니다")).to_be_visible()
    address = teacher.get_by_label("게이트 랩의 공개 주소")
    address.fill(teacher.url)
    expect(teacher.get_by_role("alert")).to_contain_text("파일 위치는 쓸 수 없습니다")
    expect(teacher.get_by_test_id("link")).to_have_count(0)

    address.fill(host.url)
    teacher.locator("[name=hide-text]").check()
    teacher.get_by_label("실험만 보기").check()
    teacher.wait_for_selector('.figure[data-state="done"]')
    expect(teacher.get_by_test_id("qr")).to_be_visible()

    student = new_page()
    student.goto(teacher.get_by_test_id("link").input_value())
    wait_ready(student)
    assert value(student, "state-h") == shown != 0
    expect(student.get_by_label("읽을 문장")).to_have_count(0)

    host.pages["/canvas"] = "<script>heights = []; onmessage = (e) => heights.push(e.data)</script>"
    host.pages["/canvas"] += teacher.get_by_test_id("snippet").input_value()
    student.goto(host.other_origin + "/canvas")
    frame = student.frames[1]
    wait_lab(frame)
    height = frame.evaluate("Math.ceil(document.getElementById('app').getBoundingClientRect().height)")
    student.wait_for_function(f"heights.some((m) => m.subject === 'lti.frameResize' && m.height === {height})")


def test_where_copying_is_blocked_the_text_is_selected(new_page, host):
    host.pages["/site"] = (
        f'<iframe sandbox="allow-scripts" src="{host.url}#/teacher?section=links" width=1300 height=740></iframe>'
    )
    page = new_page()
    page.goto(host.other_origin + "/site")
    frame = page.frames[1]
    frame.get_by_role("button", name="지금 보고 있는 주소 쓰기").click()
    frame.get_by_role("button", name="복사").first.click()
    expect(frame.get_by_text("Ctrl+C를 누르세요")).to_be_visible()
    link = frame.get_by_test_id("link")
    assert link.evaluate("(box) => box.value.slice(box.selectionStart, box.selectionEnd)") == host.url + "#/lstm"


@pytest.mark.parametrize("language", ["ko", "en"])
@pytest.mark.parametrize(("plan", "classes"), [("two", 2), ("four", 4), ("six", 6)])
def test_every_class_of_every_plan_fills_fifty_minutes(shared_page, plan, classes, language):
    visit(shared_page, f"#/teacher?section=plans&classes={plan}&lang={language}")
    minutes = shared_page.locator(".teacher-class").evaluate_all(
        """(all) => all.map((one) => [...one.querySelectorAll("td:first-child")]
            .reduce((sum, cell) => sum + Number(cell.textContent.match(/(\\d+)(분| min)/)[1]), 0))"""
    )
    assert minutes == [50] * classes


# Controls that show only once another setting has left its default.
SHOWN_WITH = {
    ("series", "period"): "data=generated",
    ("series", "noise"): "data=generated",
    ("shapes", "sentence"): "task=spacing",
    ("shapes", "number"): "task=numbers",
}


@pytest.mark.parametrize("route", LESSONS)
def test_whatever_the_builder_offers_to_hide_disappears(shared_page, route):
    def controls(query):
        visit(shared_page, "#/licences")
        visit(shared_page, f"#/{route}?{query}")
        for _ in range(2):
            shared_page.evaluate(
                "for (const f of document.querySelectorAll('main details:not(.chart-table)')) f.open = true"
            )
            shared_page.wait_for_timeout(50)
            shared_page.wait_for_function(
                "!document.querySelector('.figure[data-state=running], .figure [aria-busy=true]')"
            )
        # A character stays a button that goes to its step when it stops being a toggle that marks it.
        toggles = shared_page.locator(".tape [aria-pressed]").count()
        return (
            toggles
            + shared_page.locator(
                ".figure :is(input, select, textarea, button, [role=slider], .fold > summary),"
                " .figure-slot, [data-testid=questions]"
            ).count()
        )

    visit(shared_page, f"#/teacher?section=links&lesson={route}&link=")
    names = shared_page.locator("[name^=hide-]").evaluate_all("(boxes) => boxes.map((box) => box.name.slice(5))")
    if route == "forecast":  # the chart's controls come with a result, which the browser then keeps
        visit(shared_page, "#/forecast?steps=10&units=2")
        shared_page.get_by_test_id("train").click()
        expect(shared_page.get_by_test_id("findings")).to_be_visible(timeout=60_000)
    states = {name: SHOWN_WITH.get((route, name), "") for name in names}
    everything = {state: controls(state) for state in set(states.values())}
    assert [name for name, state in states.items() if controls(f"{state}&hide={name}") >= everything[state]] == []


@pytest.mark.parametrize(("route", "name"), [("lstm", "cell"), ("gru", "cell"), ("shapes", "stepper")])
def test_the_builder_offers_controls_that_are_no_setting(shared_page, route, name):
    visit(shared_page, f"#/teacher?section=links&lesson={route}&link=")
    shared_page.locator(f"[name=hide-{name}]").check()
    expect(shared_page.locator(f'.figure a[href="#/{route}?hide={name}"]')).to_be_visible()
