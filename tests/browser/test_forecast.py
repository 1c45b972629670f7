"""The forecast lab as a student uses it. Runs are kept short; the unit tests hold the claims."""

import csv
import io
import re
import zipfile
from xml.etree import ElementTree

import numpy as np
import pytest
from playwright.sync_api import expect

from browser.support.forecast import FROM_DISK, QUICK, give, open_table, press, reload, run_numbers, saved, tab, train
from browser.support.lab import from_menu, settle, value, visit, wait_lab
from browser.support.worker_calls import hold_job
from gatelab import mae
from gatelab.forecast import apply, finish, model_file
from gatelab.forecast.findings import number
from gatelab.samples import load_sample

NOTE = "<script>왜?</script>\n둘째 줄"


def start(page, query):
    visit(page, f"#/forecast?{query}")
    settle(page)
    return page


def rows_of(content):
    assert content.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(content.decode("utf-8-sig").splitlines()))


def test_a_default_run_then_the_trained_gates(shared_page):
    page = start(shared_page, "sample=airline")
    expect(page.get_by_role("tab")).to_have_count(2)
    expect(page.get_by_test_id("train")).to_be_in_viewport()
    train(page)
    series = load_sample("airline")
    assert value(page, "mae-last_value") == pytest.approx(mae(series.target[-29:], series.target[-30:-1]))
    score = value(page, "mae-network")
    assert score < 0.5 * value(page, "mae-last_value")
    expect(page.get_by_test_id("story").get_by_role("listitem")).to_have_count(3)
    page.get_by_text("시험 결과 자세히").click()
    expect(page.get_by_test_id("findings")).to_contain_text("기준 예측을 이겼습니다")

    tab(page, "data")
    expect(page.locator("[name=window]")).to_have_value("13")
    tab(page, "records")
    result = finish(apply(model_file.loads(saved(page, "save-model")), series, ahead=0))
    assert result.test.scores()["mae"] == pytest.approx(score, rel=1e-4)
    page.get_by_text("학습한 게이트 들여다보기").click()
    page.locator("[name=test-window]").fill("29")
    expect(page.get_by_test_id("opened-window")).to_contain_text("1960-12")
    assert value(page, "opened-window") == pytest.approx(result.test.forecasts["network"][-1], rel=1e-5)
    page.get_by_test_id("step").click()
    (layer,) = result.model.network.open(result.table.inputs(result.problem.test[-1:])[0])
    assert value(page, "gate-f") == pytest.approx(layer.cell.run(layer.xs).f[1, 0], abs=1e-5)


@pytest.mark.wide
def test_until_when_gives_the_figure_asked_for_and_leaves_the_test_score(shared_page):
    page = start(shared_page, "lang=en&sample=airline&steps=50&units=4&tab=future")
    train(page)
    score = value(page, "mae-network")
    expect(page.get_by_test_id("future")).to_have_attribute("data-steps", "12")
    page.locator("[name=until]").fill("1950")
    expect(page.get_by_role("alert")).to_contain_text("1961-01")
    expect(page.get_by_test_id("look-ahead")).to_be_disabled()
    for name, text in {"until": "1970년", "first": "1961-06", "last": "1961.8"}.items():
        page.locator(f"[name={name}]").fill(text)
    expect(page.locator("[name=ahead]")).to_have_value("120")
    press(page, "look-ahead")
    expect(page.get_by_test_id("future")).to_have_attribute("data-steps", "120")
    page.get_by_text("More on the forecast ahead").click()
    assert "band_ends" in page.get_by_test_id("future-findings").get_attribute("data-codes")
    summer = value(page, "figure")

    tab(page, "records")
    _, *rows = rows_of(saved(page, "save-csv"))
    assert summer == pytest.approx(np.mean([float(row[3]) for row in rows if re.match("1961-0[678]", row[0])]))
    actual, predicted = np.array([row[2:4] for row in rows if row[1] == "Test"], dtype=float).T
    assert mae(actual, predicted) == pytest.approx(score)


@pytest.mark.wide
def test_a_slip_in_the_data_is_the_worst_miss_and_tables_and_charts_can_be_taken_away(shared_page):
    page = start(shared_page, "lang=en&steps=50&units=4")
    values = 50 + np.sin(np.arange(400))
    values[123] = -40
    days = np.datetime64("2024-01-01") + np.arange(400).astype("m8[D]")
    open_table(page, ("day,=level\n" + "\n".join(map("{},{}".format, days, values))).encode(), "slip.csv")
    train(page)
    tab(page, "errors")
    page.get_by_role("radio", name="The worst misses").check()
    with page.expect_download() as download:
        from_menu(page.get_by_test_id("lab"), "Save table (CSV): The worst misses").click()
    _, *rows = rows_of(download.value.path().read_bytes())
    assert (len(rows), rows[0][0], float(rows[0][2])) == (10, str(days[123]), -40)
    page.get_by_role("radio", name="Everything").check()
    with page.expect_download() as download:
        from_menu(page.get_by_test_id("lab"), "Save picture (PNG): Errors").click()
    assert download.value.path().read_bytes().startswith(b"\x89PNG")

    tab(page, "data")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    from_menu(page.get_by_test_id("lab"), "Copy table").click()
    expect(page.get_by_text("Copied.")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()").splitlines()[0] == "day\t'=level"


@pytest.mark.wide
def test_a_link_s_sample_offers_the_way_back_and_a_run_brings_its_settings(shared_page):
    page = start(shared_page, "lang=en&steps=50&units=3&cell=gru&seed=20315")
    open_table(page)
    train(page)
    title = page.get_by_test_id("run-title").locator("b").inner_text()
    start(page, "lang=en&sample=co2&tab=data")
    expect(page.get_by_test_id("data-rows")).to_have_text("664")
    page.get_by_test_id("earlier-data").click()
    expect(page.get_by_test_id("data-rows")).to_have_text("120")
    page.wait_for_function("!location.hash.includes('sample')")
    tab(page, "records")
    page.get_by_role("radio", name=title).click()
    expect(page.locator("[name=seed]")).to_have_value("20315")
    expect(page.get_by_role("radio", name="GRU", exact=True)).to_be_checked()
    tab(page, "result")
    expect(page.get_by_test_id("run-title")).to_contain_text("seed 20315")
    assert page.get_by_test_id("run-settings").count() == 0
    page.locator("[name=units]").fill("5")
    page.get_by_test_id("run-settings").click()
    expect(page.locator("[name=units]")).to_have_value("3")


@pytest.mark.wide
def test_an_experiment_names_the_input_that_helps_and_stop_keeps_what_is_done(shared_page):
    page = start(shared_page, "lang=en&steps=150&units=4&window=3&cells=lstm&seeds=3")
    cause, noise, chance = np.random.default_rng(0).normal(size=(3, 500))
    table = np.column_stack([np.roll(cause, 1) + 0.2 * chance, cause, noise])
    open_table(page, ("dust,wind,noise\n" + "\n".join(",".join(map(str, row)) for row in table)).encode(), "dust.csv")
    page.locator("[name=value]").select_option(label="dust")
    page.get_by_test_id("data").get_by_text("Further inputs").click()
    for name in ("wind", "noise"):
        page.get_by_test_id("data").get_by_role("checkbox", name=name).check()
        expect(page.get_by_test_id("data")).to_have_attribute("data-state", "done")
    tab(page, "compare")
    for name in ("wind", "noise"):
        page.locator(f"[name=inputs-{name}]").check()
    expect(page.get_by_test_id("compare")).to_contain_text("12 runs")
    press(page, "compare")
    expect(page.get_by_test_id("experiment")).to_have_attribute("data-groups", "4")
    expect(page.get_by_test_id("experiment-verdict")).to_contain_text("Adding wind helped")
    expect(page.get_by_test_id("experiment-findings")).to_contain_text("unclear whether noise helps")
    press(page, "open-chosen")
    expect(page.get_by_test_id("run-title")).to_contain_text("wind")

    start(page, "lang=en&tab=compare&windows=7,14,30&sizes=16,32&seeds=10")
    for name in ("wind", "noise"):
        page.locator(f"[name=inputs-{name}]").uncheck()
    hold_job(page, "forecast.experiment.run", "done", 2)
    page.get_by_test_id("compare").click()
    verdict = page.get_by_test_id("experiment-verdict")
    expect(page.get_by_test_id("experiment")).to_contain_text("2 of 180")
    page.get_by_test_id("pause").click()
    expect(page.get_by_test_id("job-status")).to_contain_text("paused")
    page.get_by_test_id("stop").click()
    wait_lab(page, "idle")
    reload(page)
    expect(verdict).to_have_attribute("data-done", "2")
    expect(page.get_by_test_id("experiment")).to_contain_text("of 180 runs are done")


@pytest.mark.wide
def test_a_loaded_model_is_scored_on_new_data_alone(shared_page):
    page = start(shared_page, "lang=en&steps=50&units=4&window=5")
    values = 10 + np.sin(np.arange(120))

    def table(unit, step, count):
        times = np.datetime64("2020-01", "M").astype(f"M8[{step}]") + np.arange(count).astype(f"m8[{step}]")
        return (f"date,temp ({unit})\n" + "\n".join(map("{},{}".format, times, values[-count:]))).encode()

    open_table(page, table("℃", "D", 120), "long.csv")
    train(page)
    tab(page, "records")
    model = saved(page, "save-model")
    give(page, "use-file", model)
    expect(page.get_by_test_id("remove-model")).to_be_visible()
    give(page, "use-file", table("°C", "D", 12), "short.csv")
    page.locator("[name=until]").fill("2020-01-20")
    expect(page.get_by_test_id("story")).to_contain_text("The forecast for 2020-01-20")
    page.get_by_text("More on the test").click()
    expect(page.get_by_test_id("answers")).to_contain_text("Scores on 7 test samples")
    expect(page.get_by_test_id("open-data")).to_have_text("long.csv")
    page.get_by_test_id("keep-as-run").click()
    expect(page.get_by_test_id("run-title")).to_contain_text("short.csv")
    tab(page, "records")
    expect(page.get_by_test_id("run").filter(has_text="loaded")).to_have_count(1)
    tab(page, "result")
    expect(page.get_by_test_id("story")).to_contain_text("The forecast for 2020-01-20")
    tab(page, "report")
    expect(page.get_by_test_id("report")).to_contain_text("no training record")
    assert page.get_by_test_id("report").get_by_role("rowheader", name="Validation", exact=True).count() == 0

    give(page, "use-file", table("°C", "M", 60), "months.csv")
    page.locator("[name=until]").fill("")
    expect(page.get_by_role("alert")).to_contain_text("daily")
    expect(page.get_by_test_id("answers")).not_to_contain_text("after 2020-01-12")


@pytest.mark.wide
def test_the_report_as_a_word_file_a_web_page_and_in_print(open_site, new_page):
    page = open_site(f"{QUICK}&theme=dark&seed=7&seeds=2&until=2024-06", FROM_DISK)
    open_table(page)
    page.locator("[name=note-prediction]").fill("It will win")
    train(page)
    tab(page, "compare")
    press(page, "compare")
    tab(page, "report")
    expect(page.get_by_test_id("report")).to_contain_text("written before the first training")
    expect(page.get_by_test_id("blank-sections")).to_have_attribute("data-value", "6")
    page.locator("[name=note-limits]").fill(NOTE + "\x0b")
    page.locator("[name=note-prediction]").fill("It will lose")
    expect(page.get_by_test_id("blank-sections")).to_have_attribute("data-value", "5")

    word = zipfile.ZipFile(io.BytesIO(saved(page, "save-word")))
    written = "".join(ElementTree.fromstring(word.read("word/document.xml")).itertext())
    assert sum(name.endswith(".png") for name in word.namelist()) == 6
    report = new_page()
    report.set_content(saved(page, "save-html").decode())
    for words in ("걸음.csv · =걸음<i>", "seed 7", "Last value", "2024-06-30", "<script>왜?</script>", "6 of 6 runs"):
        assert words in written
        expect(report.locator("body")).to_contain_text(words)
    assert "changed after training. It first read: “It will win”" in written
    assert report.locator("script, i").count() == 0
    # The actual values, in the light theme's blue although the page is dark.
    assert report.locator("img").first.evaluate(
        """(image) => {
            const pen = new OffscreenCanvas(image.naturalWidth, image.naturalHeight).getContext("2d");
            pen.drawImage(image, 0, 0);
            const pixels = new Uint32Array(pen.getImageData(0, 140, image.naturalWidth, 500).data.buffer);
            return pixels.filter((pixel) => pixel === 0xffbd6017).length > 100;
        }"""
    )

    page.evaluate("window.print = () => { window.printed = true }; 0")
    page.get_by_test_id("print-report").click()
    page.wait_for_function("window.printed")
    page.emulate_media(media="print")
    expect(page.locator("body > .report")).to_be_visible()
    expect(page.get_by_test_id("lab")).to_be_hidden()


@pytest.mark.wide
def test_a_home_card_runs_at_once_and_then_offers_the_korean_source(open_site):
    page = open_site("#/")
    page.get_by_test_id("own-data").get_by_text("2050").click()
    expect(page.get_by_test_id("story")).to_contain_text("2050년의 예측값은", timeout=60_000)
    for test_id in ("train", "story", "future"):
        expect(page.get_by_test_id(test_id)).to_be_in_viewport(ratio=1)
    page.get_by_test_id("to-source").click()
    expect(page.get_by_test_id("recipe")).to_contain_text("data.kma.go.kr")
    reload(page)
    run_numbers(page, [1])


@pytest.mark.wide
@pytest.mark.parametrize(("card", "groups"), [("물가 예측", "3"), ("날씨를 알면", "5")])
def test_the_other_cards_compare_at_once(shared_page, card, groups):
    visit(shared_page, "#/")
    shared_page.get_by_test_id("own-data").get_by_text(card).click()
    expect(shared_page.get_by_test_id("experiment")).to_have_attribute("data-groups", groups, timeout=60_000)
    shared_page.get_by_test_id("to-source").click()
    shared_page.get_by_test_id("recipe").get_by_role("link").click()
    expect(shared_page.locator("[name=cells-lstm]")).to_be_checked()


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.wide) for seed in range(1, 6))])
def test_headline_table_csv_and_report_give_one_number(open_site, seed):
    rng = np.random.default_rng(seed)
    months = np.datetime64("1950-01") + np.arange(12 * rng.integers(50, 70)).astype("m8[M]")
    values = (np.exp, np.cumsum, np.sin)[seed % 3](rng.normal(size=len(months))) * 10.0 ** rng.integers(-1, 4)
    year = str(1950 + len(months) // 12 + rng.integers(1, 6))
    when = year if seed % 2 == 0 else f"{year}-0{rng.integers(1, 10)}"
    page = open_site(f"{QUICK}&until={when}")
    open_table(page, ("month,heat\n" + "\n".join(map("{},{}".format, months, values))).encode(), "heat.csv")
    if when == year:
        page.get_by_role("radio", name="Summer").check()
        page.get_by_role("radio", name="Year", exact=True).check()
        expect(page.get_by_test_id("data-rows")).to_have_text(str(len(months) // 12))
    train(page)
    headline = page.get_by_test_id("story").get_by_role("listitem").first.inner_text()
    told = re.fullmatch(r"The forecast for (\S+) is (\S+), with an 80% band from (\S+) to (\S+)\.", headline).groups()
    assert told[:2] == (when, page.get_by_test_id("figure").inner_text())
    page.get_by_text("More on the forecast ahead").click()
    assert tuple(page.get_by_role("row", name=when).inner_text().split()[:4]) == told
    tab(page, "records")
    head, *_, last = rows_of(saved(page, "save-csv"))
    assert (last[0], *(number(float(cell)) for cell in (last[3], *last[-2:]))) == told
    tab(page, "report")
    report = page.get_by_test_id("report")
    expect(report).to_contain_text(headline)
    assert tuple(report.get_by_role("row", name=re.compile(f"^{when} ")).inner_text().split()[:4]) == told
    assert ("summer" in head[2]) == ("summer" in report.locator(".report-title").inner_text()) == (when == year)


@pytest.mark.wide
def test_what_a_student_looks_into_goes_into_the_report(open_site):
    page = open_site("#/workbench?lang=en&sample=seattle&steps=25&units=2&cell=gru&tab=look")
    page.get_by_role("radio", name="Against a column").check()
    page.locator("[name=look-column]").select_option(label="Wind (m/s)")
    expect(page.get_by_test_id("gallery")).to_contain_text("against Wind (m/s) (correlation −0.16)")
    page.locator("[name=pin]").check()
    train(page)
    tab(page, "errors")
    page.get_by_role("radio", name="On chosen rows").check()
    page.locator("[name=look-column]").select_option(label="Precipitation (mm)")
    expect(page.get_by_role("columnheader", name="Precipitation (mm) > 0")).to_be_visible()
    page.locator("[name=pin]").check()
    tab(page, "report")
    expect(page.locator("[name=note-theory]")).to_have_value(re.compile("A GRU has two gates"))
    page.locator("[name=note-theory]").fill("In my words")
    reload(page)
    report = page.get_by_test_id("report")
    expect(report.get_by_role("img", name="against Wind")).to_be_visible()
    for words in ("Precipitation (mm) > 0", "In my words"):
        expect(report).to_contain_text(words)

    train(page)
    tab(page, "errors")
    page.locator("[name=pin]").check()
    tab(page, "report")
    expect(page.locator("[name=reported-run] :checked")).to_contain_text("Run 1")
    expect(report).to_contain_text("The errors of run 2")


def test_a_report_on_a_comparison_alone_has_its_background_pictures_and_credit(open_site):
    page = open_site("#/workbench?lang=en&sample=airline&steps=1&units=2&cells=rnn,gru&seeds=2&tab=look")
    page.locator("[name=pin]").check()
    tab(page, "compare")
    press(page, "compare")
    tab(page, "report")
    report = page.get_by_test_id("report")
    expect(report.get_by_role("img", name="mean by month")).to_be_visible()
    for words in ("How it works: RNN, GRU", "A GRU has two gates", "Licence:"):
        expect(report).to_contain_text(words)


def test_another_date_leaves_the_answer_that_a_report_quotes(open_site):
    page = open_site("#/workbench?lang=en&steps=1&units=2&tab=result&until=1962")
    train(page)
    page.locator("[name=until]").fill("1963")
    press(page, "look-ahead")
    tab(page, "report")
    page.locator("[name=note-question]").fill("How many in 1963?")
    tab(page, "result")
    page.locator("[name=until]").fill("1965")
    press(page, "look-ahead")
    expect(page.get_by_test_id("story")).to_contain_text("from 1965-01")
    run_numbers(page, [1, 2])
    tab(page, "report")
    expect(page.get_by_test_id("report")).to_contain_text("from 1963-01")


def test_two_pasted_series_are_told_apart_and_the_box_of_steps_is_the_answer_s(open_site):
    page = open_site("#/workbench?lang=en&steps=1&units=2&horizon=2&tab=data")
    page.get_by_test_id("type").click()
    for count in (1, 2):
        tab(page, "data")
        page.locator("[name=pasted]").fill("\n".join(str(count + row % 7) for row in range(60)))
        page.get_by_test_id("read-pasted").click()
        expect(page.get_by_test_id("open-data")).to_have_text(re.compile(f" {count}$"))
        train(page)
        expect(page.get_by_test_id("run-title")).to_contain_text(page.get_by_test_id("open-data").inner_text())
    expect(page.get_by_test_id("story")).to_contain_text(" 62 is")
    expect(page.locator("[name=ahead]")).to_have_value("2")


def test_quick_clicks_reach_the_address_at_once_and_a_flood_is_held_to_safari_s_limit(shared_page):
    page = start(shared_page, "lang=en&tab=data")
    clicks = """(names) => names.map((name) => {
        document.querySelector(`[data-testid=tab-${name}]`).click();
        return new URLSearchParams(location.hash).get("tab");
    })"""
    assert page.evaluate(clicks, ["use", "records"]) == ["use", "records"]
    seen = page.evaluate(clicks, ["use", "records"] * 50 + ["data"])
    assert len(set(seen[10:])) == 1
    page.wait_for_url(re.compile("tab=data"))


@pytest.mark.wide
@pytest.mark.parametrize(("figure", "result"), [("gates", "opened-window"), ("report", "mae-network")])
def test_an_embedded_figure_works_alone(shared_page, figure, result):
    sample = {"gates": "wave", "report": "dust"}[figure]
    page = start(shared_page, f"embed=1&figure={figure}&sample={sample}&steps=20&units=2")
    expect(page.get_by_test_id("train")).to_be_enabled()
    page.get_by_test_id("train").click()
    expect(page.get_by_test_id(result)).to_be_visible()


@pytest.mark.wide
def test_a_lesson_s_own_drawing_is_saved_as_a_picture(shared_page):
    page = shared_page
    visit(page, "#/basics?lang=en")
    lab = page.get_by_test_id("lab")
    with page.expect_download() as download:
        from_menu(lab, "Save picture").click()
    picture = download.value.path().read_bytes()
    assert picture.startswith(b"\x89PNG")
    assert len(picture) > 40_000  # more than a title on white


@pytest.mark.wide
def test_a_table_of_the_prose_is_saved_in_the_language_shown(shared_page):
    for language, name, head in (("ko", "표 저장 (CSV): 구간", "구간"), ("en", "Save table (CSV): Period", "Period")):
        start(shared_page, f"lang={language}")
        with shared_page.expect_download() as download:
            shared_page.locator(".prose").get_by_role("button", name=name).click()
        rows = rows_of(download.value.path().read_bytes())
        assert (len(rows), rows[0][0]) == (4, head)
