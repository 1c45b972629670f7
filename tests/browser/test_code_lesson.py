"""Lesson 13 with its real second worker: checking, saving, and code that misbehaves."""

import json
import time
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from browser.support import forecast
from browser.support.lab import DIST, open_folds, value, visit, wait_lab, wait_ready
from gatelab.course.lessons.code import lab as code
from gatelab.course.stepper import lab as stepper
from unit.course.lessons.code.cases import SHEETS, changed

BLANK_PAD = "#/code?pad=blank"
HEALTHY = (
    "import sys, numpy as np, gatelab\nprint(gatelab.mape([100], [90]), np.tanh(0), len('ab'), 'mine' in dir(sys))"
)


def figure(page, name):
    return page.locator(f"[data-figure={name}] figure")


def editor(lab):
    return lab.get_by_test_id("editor").locator(".cm-content")


def written(lab):
    editor(lab).wait_for()  # it arrives after the buttons beside it
    return "\n".join(editor(lab).locator(".cm-line").all_text_contents())


def write(lab, source):
    editor(lab).click()
    lab.page.keyboard.press("Control+a")
    lab.page.keyboard.insert_text(source)


def run(lab, source=None, until="done"):
    if source is not None:
        write(lab, source)
    lab.get_by_test_id("run").click()
    expect(lab).to_have_attribute("data-state", until)


def note(lab):
    return lab.get_by_test_id("fault").get_attribute("data-note")


def stop(lab):
    """The run has ended by the time that the click has been handled and drawn."""
    lab.get_by_test_id("stop").click()
    assert lab.get_attribute("data-state") == "done"
    assert "중지했습니다" in lab.text_content()


def assert_unharmed(pad):
    pad.get_by_test_id("restart").click()
    run(pad, HEALTHY)
    expect(pad.get_by_test_id("printed")).to_have_text("10.0 0.0 2 False")


@contextmanager
def lessons_worker_survives(page):
    """On leaving the lesson only the first worker and the scratch pad's are left, and it still answers."""
    wait_ready(page)
    [first] = page.workers
    yield
    visit(page, "#/lstm?text=7&step=1")
    wait_lab(page)
    assert value(page, "state-c") == pytest.approx(stepper.read("lstm", ["7"])["walk"]["values"]["c"][0][0])
    deadline = time.monotonic() + 60
    while len(page.workers) > 2 and time.monotonic() < deadline:
        page.wait_for_timeout(100)
    assert (page.workers[0], len(page.workers)) == (first, 2)


def test_a_mistake_is_named_watched_and_mended(open_site):
    page = open_site("#/code?exercise=lstm&step=6")
    lab, cell = figure(page, "exercises"), figure(page, "cell")  # the second is in a fold
    right = code.show("lstm", list("열쇠는 7번"), None)["library"][-1]
    run(lab, changed("lstm", "f * c_prev", "(1 - f) * c_prev"))
    verdict = lab.get_by_test_id("verdict")
    expect(verdict).to_have_attribute("data-quantity", "c")
    expect(verdict).to_contain_text("f는 남기는 비율")
    expect(cell.get_by_test_id("whose")).to_have_attribute("data-whose", "library")
    run(cell)
    expect(cell.get_by_test_id("whose")).to_have_attribute("data-whose", "different")
    assert abs(value(page, "state-c")) < 0.05 * abs(right)

    write(lab, changed("lstm"))
    page.keyboard.press("Control+Enter")
    expect(verdict).to_have_attribute("data-passed", "true")
    lab.get_by_test_id("watch").click()
    expect(cell.get_by_test_id("whose")).to_have_attribute("data-whose", "same")
    assert value(page, "state-c") == pytest.approx(right)
    lab.get_by_test_id("next-exercise").click()
    expect(lab.locator("[data-exercise=gru]")).to_be_focused()
    expect(verdict).to_have_count(0)
    expect(lab.locator("[data-solved]")).to_have_attribute("data-exercise", "lstm")


@pytest.mark.wide
def test_code_that_misbehaves_ends_with_a_note_and_a_restart_leaves_no_trace(open_site):
    page = open_site(BLANK_PAD)
    pad = figure(page, "pad")
    with lessons_worker_survives(page):
        for hint, source in [
            ("recursion", "def f(n):\n    return f(n + 1)\nf(0)"),
            ("memory", "import numpy as np\nnp.ones(10**8)"),
            ("memory", "rows = []\nwhile True: rows.append([0.5] * 1000)"),
            ("input", "n = input('n? ')"),
            ("exit", "exit()\nprint('after')"),
        ]:
            run(pad, source)
            assert (note(pad), written(pad)) == (f"code.{hint}", source)
            if "while True" not in source:  # with its heap quite full, Python has no room to note the line
                expect(pad.locator(".cm-blamed")).to_have_count(1)
            else:
                pad.get_by_test_id("restart").click()

        run(
            pad,
            "import builtins, sys, numpy as np, gatelab.metrics\nsys.mine = 1\nprint('before')\n"
            "gatelab.mape.__code__ = (lambda a, b: 0).__code__\nnp.tanh = builtins.len = sys.stdout = None",
        )
        expect(pad.get_by_test_id("printed")).to_have_text("before")
        assert_unharmed(pad)

        run(pad, "import os\nos._exit(1)", until="failed")
        expect(pad.get_by_test_id("broken")).to_contain_text("코드와 다른 강의는 그대로입니다")
        assert page.get_by_test_id("trouble").count() == 0
        assert_unharmed(pad)


def test_the_pad_keeps_its_variables_and_has_the_notebooks_data_and_models(open_site):
    page = open_site(forecast.QUICK)
    forecast.open_table(page)
    forecast.train(page)
    visit(page, BLANK_PAD + "&figure=pad&lang=en")
    pad = figure(page, "pad")
    run(pad, "kept = 41\ndef broken():\n    return 1 / 0")
    visit(page, "#/gru")
    visit(page, BLANK_PAD + "&figure=pad&lang=en")
    run(pad, "print(kept + 1)\nbroken()\nnever = 1")
    expect(pad.get_by_test_id("printed")).to_have_text("42")
    expect(pad.locator(".code-trace code")).to_have_text(["broken()"])

    write(pad, "# 도움말")
    pad.get_by_text("Reference, and my data").click()
    expect(pad.get_by_test_id("offered").get_by_role("button")).to_have_count(2)
    for line in pad.locator(".code-reference button").filter(has_not_text="data.texts").all():
        line.click()
    run(pad)
    expect(pad.get_by_test_id("fault")).to_have_count(0)
    run(pad, "print(len(data.target), data.name, abs(net.predict(X).mean() - y.mean()) < 0.1 < y.max() <= 1)")
    expect(pad.get_by_test_id("printed")).to_have_text("120 =걸음<i> True")

    pad.get_by_test_id("restart").click()
    run(pad, "print(kept)")
    assert note(pad) in ("code.unknown_name", "code.misspelt")


@pytest.mark.wide
def test_a_rigged_library_cannot_pass_the_check(open_site):
    lab = figure(open_site("#/code?exercise=mape"), "exercises")
    rigged = "import gatelab\ndef mape(a, b): return 0.0\ngatelab.mape.__code__ = mape.__code__"
    write(lab, rigged)
    lab.get_by_test_id("run").click(click_count=3)  # impatience must do no harm either
    expect(lab.get_by_test_id("verdict")).to_have_attribute("data-passed", "false")
    run(lab, changed("mape"))
    expect(lab.get_by_test_id("verdict")).to_have_attribute("data-passed", "true")


@pytest.mark.parametrize("entry", ["site/index.html", "gatelab.html"])
@pytest.mark.wide
def test_endless_loops_can_be_stopped_offline_from_a_file(open_site, entry):
    page = open_site(BLANK_PAD, base=(DIST / entry).as_uri(), offline=True)
    pad, lab = figure(page, "pad"), figure(page, "exercises")
    with lessons_worker_survives(page):
        run(pad, "print('시작', end='')\nplot([1, 2])\nwhile True: pass", until="running")
        expect(pad.get_by_test_id("printed")).to_have_text("시작")
        expect(pad.locator(".chart")).to_have_count(1)
        stop(pad)
        assert written(pad).endswith("while True: pass")

        run(pad, "while True: print('x')", until="running")
        expect(pad.get_by_test_id("cut")).to_be_visible()
        assert pad.get_by_test_id("printed").text_content() == "x\n" * 1000
        # Checking an exercise takes the place of the run that never ends.
        run(lab, changed("sigmoid"))
        expect(lab.get_by_test_id("verdict")).to_have_attribute("data-passed", "true")
        expect(pad).to_contain_text("중지했습니다")

        run(
            pad,
            "import datetime, decimal, fractions, random, statistics, time, numpy.fft, numpy as np\ntime.sleep(0.01)\n"
            "print(np.median([1, 2, 9]), np.linalg.det(np.eye(2)), statistics.mode([2]), '한'.encode('cp949').hex())",
        )
        expect(pad.get_by_test_id("printed")).to_have_text("2.0 1.0 2 c7d1")


@pytest.mark.wide
def test_code_is_saved_but_never_linked_or_run_unasked(open_site):
    page = open_site(BLANK_PAD)
    page.on("dialog", lambda dialog: page.errors.append(dialog.message))
    pad, mine = figure(page, "pad"), "print('내 코드')"
    write(pad, mine)
    assert page.url.endswith(BLANK_PAD)
    page.reload()
    wait_ready(page)
    visit(page, f"{BLANK_PAD}&code=print(1)&run=1")
    expect(editor(pad)).to_have_text(mine)
    expect(figure(page, "workshop").get_by_test_id("weight-count")).to_have_attribute("data-value", "1856")
    assert (len(page.workers), pad.get_by_test_id("printed").count()) == (1, 0)

    pad.get_by_test_id("restore").click()
    assert written(pad) == SHEETS["blank"]["starter"]
    page.reload()
    write(pad, "later = 1")
    pad.get_by_test_id("restore").click()
    for expected in ("later = 1", mine, "later = 1"):
        pad.get_by_test_id("undo-restore").click()
        assert written(pad) == expected

    write(pad, "#" * 50_001)
    expect(pad.get_by_role("alert")).to_contain_text("50,000")
    assert written(pad) == "later = 1"


def test_a_version_1_sheet_opens_and_an_untouched_one_follows_the_language(new_page, host):
    page = new_page(shared=True)
    sample = {"version": 1, "data": {"code": "h = 1  # 내 것", "setAside": None, "solved": True}}
    page.add_init_script(f"localStorage.setItem('gatelab::code.rnn', {json.dumps(json.dumps(sample))})")
    page.goto(host.url + "#/code?exercise=rnn&lang=en")
    page.get_by_test_id("resume").click()
    expect(editor(figure(page, "exercises"))).to_have_text("h = 1  # 내 것")
    expect(page.locator("[data-solved]")).to_have_attribute("data-exercise", "rnn")
    open_folds(page)
    expect(editor(figure(page, "pad"))).to_contain_text("121 numbers")
    visit(page, "#/code")
    expect(editor(figure(page, "pad"))).to_contain_text("숫자 121개")

    page.locator(".code-solution summary").click()
    expect(figure(page, "exercises").get_by_test_id("solution")).to_contain_text("np.exp(-a)")
    visit(page, "#/code?hide=solution")
    expect(page.locator(".code-solution")).to_have_count(0)


@pytest.mark.wide
def test_the_editor_takes_hangul_and_lets_a_keyboard_out(open_site):
    page = open_site("#/code")
    lab, keys = figure(page, "exercises"), page.keyboard
    editor(lab).wait_for()
    lab.locator(".answer summary").last.focus()
    keys.press("Tab")
    expect(editor(lab)).to_be_focused()
    keys.press("Tab")
    expect(lab.get_by_test_id("run")).to_be_focused()
    assert written(lab) == SHEETS["sigmoid"]["starter"]

    write(lab, "# ")
    ime = page.context.new_cdp_session(page)
    for *parts, syllable in (("ㅎ", "하", "한"), ("ㄱ", "그", "글")):
        for part in parts:
            ime.send("Input.imeSetComposition", {"text": part, "selectionStart": 1, "selectionEnd": 1})
        ime.send("Input.insertText", {"text": syllable})
    for key in ("End", "Tab", "Escape", "Tab"):
        keys.press(key)
    assert written(lab) == "    # 한글"
    expect(lab.get_by_test_id("run")).to_be_focused()


@pytest.mark.wide
def test_an_editor_that_did_not_arrive_can_be_fetched_again(new_page, host):
    def block(name, reply):
        if name.startswith("editor."):
            reply.status = 404

    host.tamper = block
    page = new_page()
    page.goto(host.url + "#/code")
    lab = figure(page, "exercises")
    expect(lab.get_by_role("alert")).to_contain_text("편집기를 불러오지 못했습니다")
    host.tamper = lambda name, reply: None
    lab.get_by_role("button", name="다시 시도").click()
    expect(editor(lab)).to_contain_text("def sigmoid")


@pytest.mark.wide
def test_a_pass_and_its_code_outlast_a_later_failed_check(open_site):
    page = open_site("#/code?exercise=sigmoid")
    lab, solution = figure(page, "exercises"), SHEETS["sigmoid"]["solution"]
    run(lab, solution)
    expect(page.locator("[data-solved]")).to_have_count(1)
    run(lab, solution.replace("-a", "a"))
    expect(lab.get_by_test_id("next-exercise")).to_have_count(0)
    page.reload()
    lab.get_by_test_id("back-to-pass").click()
    assert written(lab) == solution
    expect(page.locator("[data-solved]")).to_have_count(1)
    lab.get_by_test_id("undo-restore").click()
    assert written(lab) == solution.replace("-a", "a")
