"""Lesson 11 as a student uses it. Runs are kept short; the unit tests hold the claims."""

import csv
import json

import numpy as np
import pytest
from playwright.sync_api import expect

from browser.support.lab import DIST, ROOT, value, visit, wait_lab, wait_ready
from gatelab import mae
from gatelab.forecast import model_file
from gatelab.samples import load_sample
from gatelab.samples.generated import generate

QUICK = "#/forecast?lang=en&steps=50&units=4"
FROM_DISK = (DIST / "site" / "index.html").as_uri()
PROJECT_1 = ROOT / "tests" / "unit" / "stored" / "project-v1.json"
VALUES = generate(length=120, period=7).target
DAYS = np.datetime64("2024-01-01") + np.arange(120).astype("m8[D]")
TABLE = "날짜,=걸음<i>\n" + "\n".join(f"{day},{steps}" for day, steps in zip(DAYS, VALUES, strict=True))
NOTE = "<script>왜?</script>\n둘째 줄"


def give(page, test_id, content, name="file.json"):
    page.get_by_test_id(test_id).set_input_files({"name": name, "mimeType": "text/plain", "buffer": content})


def open_table(page, content=None, name="걸음.csv"):
    give(page, "file", content or TABLE.encode("cp949"), name)
    expect(page.locator(".forecast-charts")).to_contain_text(name)


def train(page):
    rows = page.get_by_test_id("run").count()
    page.get_by_test_id("train").click()
    expect(page.get_by_test_id("run")).to_have_count(rows + 1)
    wait_lab(page)


def saved(page, test_id):
    with page.expect_download() as download:
        page.get_by_test_id(test_id).click()
    return download.value.path().read_bytes()


def reload(page):
    page.reload()
    wait_ready(page)
    wait_lab(page)


def test_a_default_run_then_the_trained_gates(open_site):
    page = open_site("#/forecast")
    expect(page.locator("[name=window]")).to_have_value("13")
    train(page)
    passengers = load_sample("airline").target
    assert value(page, "mae-last_value") == pytest.approx(mae(passengers[-29:], passengers[-30:-1]))
    assert value(page, "mae-network") < 0.5 * value(page, "mae-last_value")
    expect(page.get_by_test_id("findings")).to_contain_text("기준 예측을 이겼습니다")
    expect(page.get_by_role("radio", name="시험 구간")).to_be_checked()

    model = model_file.loads(saved(page, "save-model"))
    page.get_by_text("학습한 게이트 들여다보기").click()
    page.locator("[name=test-window]").fill("29")
    expect(page.get_by_test_id("opened-window")).to_contain_text("1960-12")
    assert value(page, "opened-window") == pytest.approx(model.predict([passengers[-14:-1]])[0], rel=1e-5)
    page.get_by_test_id("step").click()
    (layer,) = model.network.open(model.encoding.encode(passengers[None, -14:-1, None])[0])
    assert value(page, "gate-f") == pytest.approx(layer.cell.run(layer.xs).f[1, 0], abs=1e-6)


@pytest.mark.parametrize("base", [None, FROM_DISK], ids=["http", "file"])
def test_own_data_survives_a_reload_and_travels_in_a_project(open_site, base):
    page = open_site(QUICK, base)
    train(page)
    open_table(page)
    train(page)
    page.locator("[name=note-question]").fill(NOTE)
    score = value(page, "mae-network")
    assert "2024" not in page.url

    reload(page)
    home = open_site("#/forecast?lang=en", base)
    give(home, "project-file", saved(page, "save-project"))
    for place in (page, home):
        expect(place.get_by_test_id("run")).to_have_count(2)
        expect(place.locator("[name=note-question]")).to_have_value(NOTE)
        wait_lab(place)
        assert value(place, "mae-network") == score
    home.get_by_role("radio", name="Run 1").check()
    expect(home.get_by_test_id("data-rows")).to_have_text("144")
    reload(home)
    home.get_by_role("radio", name="Run 2").check()
    expect(home.get_by_test_id("data-rows")).to_have_text("120")


def test_the_takeaways(open_site, new_page):
    page = open_site(f"{QUICK}&theme=dark&seed=7", FROM_DISK)
    open_table(page)
    train(page)
    page.locator("[name=note-limits]").fill(NOTE)

    table = saved(page, "save-csv")
    assert table.startswith(b"\xef\xbb\xbf")
    head, *rows = csv.reader(table.decode("utf-8-sig").splitlines())
    assert head[2] == "Actual: =걸음<i>"
    actual, predicted = np.array([row[2:4] for row in rows if row[1] == "Test"], dtype=float).T
    assert mae(actual, predicted) == pytest.approx(value(page, "mae-network"))
    assert saved(page, "save-png").startswith(b"\x89PNG")

    report = new_page()
    report.set_content(saved(page, "save-html").decode())
    for words in ("걸음.csv · =걸음<i>", "Seed7", "Last value", "2024-04-29", "<script>왜?</script>"):
        expect(report.locator("body")).to_contain_text(words)
    assert report.locator("script, i").count() == 0
    # The network's line, in the light theme's blue although the page is dark.
    assert report.locator("img").evaluate(
        """(image) => {
            const pen = new OffscreenCanvas(image.naturalWidth, image.naturalHeight).getContext("2d");
            pen.drawImage(image, 0, 0);
            const pixels = new Uint32Array(pen.getImageData(0, 70, image.naturalWidth, 350).data.buffer);
            return pixels.filter((pixel) => pixel === 0xffbd6017).length > 100;
        }"""
    )

    page.evaluate("window.print = () => { window.printed = true }; 0")
    page.get_by_test_id("print-report").click()
    page.wait_for_function("window.printed")
    page.emulate_media(media="print")
    expect(page.locator(".forecast-report")).to_be_visible()
    expect(page.get_by_test_id("lab")).to_be_hidden()


def test_runs_are_ranked_and_a_saved_model_comes_back(open_site):
    page = open_site(QUICK)
    train(page)
    model, score = saved(page, "save-model"), value(page, "mae-network")
    visit(page, "#/forecast?lang=en&steps=200&cell=gru")
    train(page)
    scores = [float(cell.get_attribute("data-value")) for cell in page.get_by_test_id("validation-mae").all()]
    assert scores[0] < scores[1]
    page.get_by_role("button", name="Remove run 1").click()
    expect(page.get_by_test_id("run")).to_have_count(1)
    page.get_by_test_id("undo").click()

    give(page, "model-file", model)
    expect(page.get_by_test_id("findings")).to_contain_text("loaded from a file")
    assert value(page, "mae-network") == score
    visit(page, f"{QUICK}&sample=co2")
    expect(page.get_by_test_id("data-rows")).to_have_text("664")
    give(page, "model-file", model)
    expect(page.get_by_role("alert")).to_contain_text("needs these columns")
    expect(page.get_by_test_id("run")).to_have_count(3)


def test_bad_input_names_its_cause_and_keeps_the_work(open_site):
    page = open_site(QUICK)
    open_table(page)
    train(page)
    project = PROJECT_1.read_bytes()
    for test_id, content, cause in [
        ("file", b"", "empty"),
        ("file", b"%PDF-1.7\n1 0 obj", "PDF"),
        ("model-file", project, "not a Gate Lab model"),
        ("model-file", b" " * 10_000_001, "too large"),
        ("project-file", project[:-30], "cut short"),
        ("project-file", json.dumps(json.loads(project) | {"version": 2}).encode(), "newer"),
    ]:
        give(page, test_id, content)
        expect(page.get_by_role("alert").filter(has_text=cause)).to_be_visible()
    page.locator("[name=window]").fill("150")
    expect(page.get_by_role("alert").filter(has_text="window of 150")).to_have_count(1)
    page.get_by_test_id("train").click()
    wait_lab(page, "failed")
    expect(page.get_by_test_id("findings")).to_be_visible()
    expect(page.get_by_test_id("data-rows")).to_have_text("120")

    give(page, "file", b"day,level\n" + "\n".join(f"{day},7" for day in DAYS).encode(), "flat.csv")
    expect(page.get_by_test_id("lab")).to_contain_text("constant")

    give(page, "project-file", project)
    page.get_by_test_id("keep").click()
    expect(page.get_by_test_id("run")).to_have_count(1)
    give(page, "project-file", project)
    page.get_by_test_id("replace").click()
    expect(page.locator("[name=note-question]")).to_have_value("내일은 몇 걸음?")
    page.get_by_test_id("start-over").click()
    page.get_by_test_id("replace").click()
    page.reload()
    expect(page.get_by_test_id("data-rows")).to_have_text("144")
    expect(page.get_by_test_id("run")).to_have_count(0)


def test_pause_and_stop_then_a_random_walk(open_site):
    page = open_site("#/forecast?lang=en&sample=walk&units=64&layers=2&steps=5000")
    page.get_by_test_id("train").click()
    expect(page.get_by_role("img", name="Loss")).to_be_visible()
    page.get_by_test_id("pause").click()
    expect(page.get_by_test_id("pause")).to_have_text("Resume")
    page.get_by_test_id("stop").click()
    wait_lab(page, "idle")
    expect(page.get_by_test_id("run")).to_have_count(0)
    visit(page, "#/forecast?lang=en&sample=walk")
    train(page)
    expect(page.get_by_test_id("findings")).to_contain_text("no better than the baseline")


def test_two_tabs_keep_each_other_s_runs(open_site):
    page = open_site(QUICK)
    other = page.context.new_page()
    other.goto(page.url)
    wait_ready(other)
    train(page)
    train(other)
    reload(other)
    expect(other.get_by_test_id("run")).to_have_count(2)


def test_without_storage_the_lab_works_and_says_so(new_page, host):
    page = new_page()
    page.add_init_script("Object.defineProperty(window, 'indexedDB', { get() { throw new Error('blocked') } })")
    page.goto(host.url + QUICK)
    wait_ready(page)
    train(page)
    expect(page.get_by_text("Save the project before you close")).to_be_visible()
    assert len(json.loads(saved(page, "save-project"))["runs"]) == 1
