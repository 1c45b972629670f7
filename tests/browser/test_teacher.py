"""The teacher's page: links that open as they were built, and embeds."""

import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from browser.support.lab import DIST, LESSONS, ROOT, value, visit, wait_lab, wait_ready
from browser.support.questions import solve

pytestmark = pytest.mark.wide


def prose(route):
    return (ROOT / "site" / "lessons" / "ko" / f"{route}.md").read_text("utf-8")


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


def open_builder(page, route, link=""):
    visit(page, f"#/teacher?{urlencode({'section': 'links', 'lesson': route, 'link': link})}")
    page.evaluate("for (const fold of document.querySelectorAll('.teacher details.fold')) fold.open = true")
    expect(page.locator("[data-lab]")).to_have_count(page.locator(".teacher details.fold").count())
    return page.get_by_test_id("preview")


def test_all_that_a_link_carries_is_shown_and_nothing_dead_goes_into_it(shared_page):
    page = shared_page
    visit(page, "#/lstm?stage=full&text=abc&weights=b_f.0:1&marks=1&stray=1")
    page.get_by_role("link", name="이 설정으로 링크 만들기").click()
    preview, carried = page.get_by_test_id("preview"), page.get_by_test_id("carried").get_by_role("listitem")
    expect(preview).to_have_attribute("href", "#/lstm?stage=full&text=abc&weights=b_f.0:1&marks=1")
    expect(carried).to_have_count(4)
    carried.filter(has_text="b_f.0:1").get_by_role("button").click()
    page.get_by_label("읽을 문장").and_(page.get_by_role("textbox")).fill(" ")
    expect(preview).to_have_attribute("href", "#/lstm?stage=full&marks=1")

    expect(open_builder(page, "shapes", "source=own&seed=3")).to_have_attribute("href", "#/shapes?seed=3")
    expect(page.get_by_test_id("carried")).to_contain_text("링크에 담기지 않습니다")


@pytest.mark.parametrize("route", LESSONS)
def test_the_builder_names_each_lab_and_control_once(shared_page, route):
    open_builder(shared_page, route)
    titles = shared_page.locator(".teacher details.fold > summary").all_inner_texts()
    labs = shared_page.locator("[data-lab]").evaluate_all(
        "(labs) => labs.map((lab) => [...lab.querySelectorAll('.teacher-checks label')].map((one) => one.innerText))"
    )
    assert len(titles) == len(set(titles)) == len(re.findall("^::figure", prose(route), re.MULTILINE))
    assert [labels for labels in labs if len(labels) != len(set(labels))] == []


@pytest.mark.parametrize("embed", ["memory&figure=ask", "memory&figure=gates", "forecast&figure=gates"])
def test_an_embed_that_shows_a_training_s_result_can_start_that_training(shared_page, embed):
    visit(shared_page, "#/" + embed.replace("&", "?embed=1&"))
    expect(shared_page.locator(f"[data-figure={embed.partition('=')[2]}]")).to_be_attached()
    expect(shared_page.get_by_test_id("train")).to_be_visible()


def test_a_graded_task_gets_the_controls_that_a_link_hides(shared_page):
    visit(shared_page, "#/gru?hide=figure-cost,hidden,text")
    solve(shared_page, "gru.budget")
    expect(shared_page.get_by_label("읽을 문장")).to_have_count(0)


# Controls that show only once another setting has left its default.
SHOWN_WITH = {
    ("classify", "window"): "window=8",
    ("classify", "seeds"): "tab=compare",
    ("classify", "of"): "colour=f",
    ("series", "period"): "data=generated",
    ("series", "noise"): "data=generated",
    **{("lstm", name): "stage=full" for name in ("text", "marks", "units", "hold", "weights", "cell")},
    ("lstm", "stage"): "stage=belt",
    ("lstm", "practice"): "practice=160",
    **{("forecast", name): "tab=future&until=1962" for name in ("until", "ahead", "first", "last", "take")},
    **{("forecast", name): "tab=future" for name in ("look", "future", "compare", "errors", "use", "runs")},
    **{("forecast", name): "tab=compare" for name in ("cells", "windows", "sizes", "seeds")},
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
                "for (const f of document.querySelectorAll('main details:not(.export-menu)')) f.open = true"
            )
            shared_page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
            shared_page.wait_for_function(
                "!document.querySelector('.figure[data-state=running], .figure [aria-busy=true]')"
            )
        # A character stays a button that goes to its step when it stops being a toggle that marks it.
        toggles = shared_page.locator(".tape [aria-pressed]").count()
        return (
            toggles
            + shared_page.locator(
                ".figure-slot :is(input, select, textarea, button, [role=slider]:not([aria-disabled=true]),"
                " [role=button], .fold > summary),"
                " .figure-slot, .predictions, [data-testid=questions]"
            ).count()
        )

    open_builder(shared_page, route)
    names = shared_page.locator("[name^=hide-]").evaluate_all("(boxes) => boxes.map((box) => box.name.slice(5))")
    if result := {"forecast": "story", "classify": "verdict"}.get(route):
        # Some controls come with a result, which the browser then keeps.
        visit(shared_page, f"#/{route}?steps=10&units=2")
        shared_page.get_by_test_id("lab").get_by_test_id("train").click()
        expect(shared_page.get_by_test_id(result)).to_be_visible(timeout=60_000)
    states = {name: SHOWN_WITH.get((route, name), "") for name in names}
    everything = {state: controls(state) for state in set(states.values())}
    stayed = [name for name, state in states.items() if controls(f"{state}&hide={name}") >= everything[state]]
    assert not stayed, stayed


@pytest.mark.parametrize(("route", "name"), [("lstm", "cell"), ("gru", "cell"), ("shapes", "stepper")])
def test_the_builder_offers_controls_that_are_no_setting(shared_page, route, name):
    open_builder(shared_page, route)
    shared_page.locator(f"[name=hide-{name}]").check()
    expect(shared_page.locator(f'.figure a[href="#/{route}?hide={name}"]')).to_be_visible()
