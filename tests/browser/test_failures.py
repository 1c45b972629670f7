"""What school networks and old laptops do to the runtime. Each ends in a working page, or a cause and a retry."""

import re
import shutil
import threading

import pytest
from playwright.sync_api import expect

from browser.support.lab import DIST, value, visit, wait_lab, wait_ready
from gatelab.course.stepper import lab as stepper

pytestmark = pytest.mark.wide


def cut_short(reply):
    reply.cut_after = len(reply.body) // 2


def truncate(reply):
    reply.body = reply.body[: len(reply.body) // 2]


def corrupt(reply):
    middle = len(reply.body) // 2
    reply.body = reply.body[:middle] + b"AAAAAAAA" + reply.body[middle + 8 :]


def remove(reply):
    reply.status = 404


def login_page(reply):
    reply.body, reply.headers["Content-Type"] = b"<!doctype html><h1>Sign in to the Wi-Fi</h1>", "text/html"


def wrong_type(reply):
    reply.headers.update({"Content-Type": "text/plain", "X-Content-Type-Options": "nosniff"})


def spoil(host, prefix, damage):
    host.tamper = lambda name, reply: damage(reply) if name.startswith(prefix) and name.endswith(".js") else None


def mend(host):
    host.tamper = lambda name, reply: None


def expect_trouble(page, words):
    expect(page.locator("html")).to_have_attribute("data-python", "failed")
    expect(page.get_by_role("alert")).to_contain_text(words)


def retry(page):
    page.get_by_role("button", name="다시 시도").click()
    wait_ready(page)
    wait_lab(page)
    page.errors.clear()  # a damaged script is a syntax error


@pytest.mark.parametrize(
    ("file", "damage", "words"),
    [
        ("wasm-02", cut_short, "받지 못했습니다"),
        ("wasm-02", corrupt, "손상되었습니다"),
        ("numpy-01", truncate, "중간에 끊겼거나"),
        ("python-00", remove, "받지 못했습니다"),
        ("worker", login_page, "로그인"),
        ("worker", wrong_type, "차단 설정"),
    ],
)
def test_a_bad_runtime_file_is_explained_and_a_retry_recovers(new_page, host, file, damage, words):
    spoil(host, file, damage)
    page = new_page()
    page.goto(host.url + "#/lstm?text=내+문장&step=2")
    expect_trouble(page, words)
    expect(page.get_by_text("컨베이어 벨트에 싣고")).to_be_visible()
    mend(host)
    retry(page)
    expect(page.get_by_label("읽을 문장")).to_have_value("내 문장")
    assert value(page, "position") == 2


@pytest.mark.parametrize(("file", "damage"), [("labs-01", remove), ("course-00", corrupt)])
def test_a_failed_download_spoils_only_what_needs_it(new_page, host, file, damage):
    spoil(host, file, damage)
    page = new_page()
    page.goto(host.url + "#/lstm?text=12")
    wait_ready(page)
    [worker] = page.workers
    questions = page.get_by_test_id("questions")
    questions.scroll_into_view_if_needed()
    expect(questions.get_by_role("alert")).to_contain_text("나머지는 그대로")

    page.get_by_label("읽을 문장").fill("7")
    wait_lab(page)
    page.get_by_test_id("step").click()
    assert value(page, "state-c") == pytest.approx(stepper.read("lstm", ["7"])["walk"]["values"]["c"][0][0])
    expect(page.locator("html")).to_have_attribute("data-python", "ready")

    expect(page.locator('.figure[data-state="running"]')).to_have_count(0)
    mend(host)
    if damage is remove:
        page.context.set_offline(True)
        page.wait_for_function("!navigator.onLine")
        page.context.set_offline(False)
    else:
        questions.get_by_test_id("retry-download").click()
    expect(questions).to_have_attribute("data-state", "done")
    assert page.workers == [worker]


def test_a_part_that_was_damaged_when_fetched_ahead_is_fetched_again(new_page, host):
    spoil(host, "course-00", corrupt)
    page = new_page()
    with page.expect_response(re.compile("course-00")):
        page.goto(host.url + "#/glossary")
    mend(host)
    visit(page, "#/windows")
    wait_lab(page)


def test_one_retry_mends_every_figure(new_page, host):
    spoil(host, "labs-01", remove)
    page = new_page()
    page.goto(host.url + "#/windows?hide=questions")
    retries = page.get_by_test_id("retry-download")
    expect(retries).to_have_count(2)
    mend(host)
    retries.last.click()
    expect(page.locator('.figure[data-state="done"]')).to_have_count(2)


def test_the_reload_button_recovers_and_keeps_the_settings(new_page, host):
    spoil(host, "python-00", remove)
    page = new_page()
    page.goto(host.url + "#/gru?text=내+문장&step=2")
    expect_trouble(page, "받지 못했습니다")
    mend(host)
    with page.expect_event("load"):
        page.get_by_test_id("trouble").get_by_role("button", name="새로 고침").click()
    wait_lab(page)
    expect(page.get_by_label("읽을 문장")).to_have_value("내 문장")
    assert value(page, "position") == 2


def test_a_first_download_cut_short_heals_by_itself(new_page, host):
    seen = set()

    def cut_each_once(name, reply):
        if name.startswith("wasm") and name not in seen:
            seen.add(name)
            cut_short(reply)

    host.tamper = cut_each_once
    page = new_page()
    page.goto(host.url + "#/lstm")
    wait_ready(page)
    assert len(seen) > 1


@pytest.mark.parametrize(("file", "damage"), [("app", remove), ("app", truncate), ("boot", login_page)])
def test_a_bad_page_script_is_explained_too(new_page, host, file, damage):
    spoil(host, file, damage)
    page = new_page()
    page.goto(host.url + "#/lstm")
    expect_trouble(page, "끝까지 오지 않았습니다")
    mend(host)
    retry(page)


def test_a_single_file_that_was_copied_halfway(new_page, tmp_path):
    whole = (DIST / "gatelab.html").read_bytes()
    (tmp_path / "half.html").write_bytes(whole[: len(whole) // 3])
    page = new_page()
    page.goto((tmp_path / "half.html").as_uri() + "#/lstm")
    expect_trouble(page, "다시 복사해 주세요")
    page.errors.clear()


def test_the_lesson_reads_while_python_loads_and_a_stall_is_reported(new_page, host):
    release = threading.Event()
    spoil(host, "numpy-02", lambda _: release.wait(120))
    page = new_page()
    page.clock.install()
    page.goto(host.url + "#/lstm", wait_until="commit")
    expect(page.get_by_text("컨베이어 벨트에 싣고")).to_be_visible()
    page.wait_for_function(
        "(bar = document.querySelector('[data-testid=loading]')) && bar.value > 0.8 && bar.value < 1"
    )
    expect(page.locator("html")).to_have_attribute("data-python", "loading")
    while page.locator("html").get_attribute("data-python") == "loading" and page.evaluate("performance.now()") < 1e6:
        page.clock.fast_forward(21_000)
    expect_trouble(page, "멈춰 있습니다")
    release.set()
    wait_ready(page)


@pytest.mark.parametrize("feature", ["globalThis.WebAssembly", "globalThis.DecompressionStream", "Intl.Segmenter"])
def test_an_old_browser_is_named(new_page, host, feature):
    page = new_page()
    page.add_init_script(f"delete {feature}")
    page.goto(host.url + "#/lstm")
    expect_trouble(page, "브라우저가 너무 오래되었")
    expect(page.get_by_test_id("retry")).to_be_visible()


def test_wasm_that_the_browser_refuses_does_not_hang(new_page, host):
    policy = "script-src 'self' 'unsafe-inline' blob:"
    host.tamper = lambda _, reply: reply.headers.update({"Content-Security-Policy": policy})
    page = new_page()
    page.goto(host.url + "#/lstm")
    expect_trouble(page, "WebAssembly")
    page.errors.clear()


def test_a_policy_that_forbids_every_worker_is_named(new_page, host):
    host.tamper = lambda _, reply: reply.headers.update({"Content-Security-Policy": "worker-src 'none'"})
    page = new_page()
    page.goto(host.url + "#/lstm")
    expect_trouble(page, "보안 설정")


def test_a_crashed_worker_loses_nothing(open_site):
    page = open_site("#/lstm?stage=full")
    page.get_by_label("읽을 문장").fill("살아남을 글 3")
    page.get_by_test_id("step").click()
    wait_lab(page)
    before = value(page, "state-c")
    page.workers[0].evaluate("setTimeout(() => { throw new RangeError('out of memory') })")
    expect_trouble(page, "갑자기 멈췄습니다")
    retry(page)
    assert value(page, "state-c") == before != 0


def test_a_crash_during_training_keeps_the_student_s_file_and_notes(open_site):
    page = open_site("#/forecast?steps=20000")
    table = "\n".join(str(n % 7) for n in range(300)).encode()
    page.get_by_test_id("file").set_input_files({"name": "내 자료.csv", "mimeType": "text/csv", "buffer": table})
    expect(page.locator("[data-testid=open-data]")).to_contain_text("내 자료.csv")
    page.get_by_test_id("tab-report").click()
    note = page.locator("[name=note-question]")
    note.fill("잃으면 안 되는 글")
    page.get_by_test_id("train").click()
    page.workers[0].evaluate("setTimeout(() => { throw new RangeError('out of memory') })")
    expect_trouble(page, "갑자기 멈췄습니다")
    page.get_by_test_id("retry").click()
    wait_ready(page)
    page.errors.clear()
    page.get_by_test_id("train").click()
    wait_lab(page, "running")
    expect(page.locator("[data-testid=open-data]")).to_contain_text("내 자료.csv")
    page.get_by_test_id("tab-report").click()
    expect(note).to_have_value("잃으면 안 되는 글")


def test_a_new_deployment_while_a_tab_is_open(open_site, host, tmp_path):
    page = open_site("#/forecast?tab=data")
    page.get_by_test_id("tab-report").click()
    page.locator("[name=note-question]").fill("배포 전에 쓴 글")
    # The same site with every file renamed, as if all had changed.
    shutil.copytree(DIST / "site", tmp_path / "new")
    index = (tmp_path / "new" / "index.html").read_text(encoding="utf-8")
    for file in list((tmp_path / "new" / "assets").iterdir()):
        index = index.replace(file.name, file.rename(file.with_name(f"new-{file.name}")).name)
    (tmp_path / "new" / "index.html").write_text(index, encoding="utf-8")
    host.folder = tmp_path / "new"

    visit(page, "#/lstm")
    wait_lab(page)
    visit(page, "#/teacher?section=links")
    page.get_by_role("button", name="지금 보고 있는 주소 쓰기").click()  # the QR code needs a part not yet fetched
    expect(page.get_by_role("alert")).to_contain_text("사이트가 방금 바뀌었다면")
    page.reload()
    expect(page.get_by_test_id("qr")).to_be_visible()
    visit(page, "#/forecast")
    page.get_by_test_id("tab-report").click()
    expect(page.locator("[name=note-question]")).to_have_value("배포 전에 쓴 글")
