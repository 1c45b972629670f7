"""Works the forecast lab."""

import numpy as np
from playwright.sync_api import expect

from browser.support.lab import DIST, settle, wait_lab, wait_ready
from gatelab.samples.generated import generate

QUICK = "#/forecast?lang=en&tab=data&steps=50&units=4"
FROM_DISK = (DIST / "site" / "index.html").as_uri()
VALUES = generate(length=120, period=7).target
DAYS = np.datetime64("2024-01-01") + np.arange(120).astype("m8[D]")
TABLE = "날짜,=걸음<i>\n" + "\n".join(f"{day},{steps}" for day, steps in zip(DAYS, VALUES, strict=True))


def tab(page, name):
    page.get_by_test_id(f"tab-{name}").click()


def give(page, test_id, content, name="file.json"):
    tab(page, "data" if test_id == "file" else "use")
    page.get_by_test_id(test_id).set_input_files({"name": name, "mimeType": "text/plain", "buffer": content})


def open_table(page, content=None, name="걸음.csv"):
    give(page, "file", content or TABLE.encode("cp949"), name)
    expect(page.get_by_test_id("open-data")).to_have_text(name)
    settle(page)


def press(page, test_id):
    """Start a job, and wait for its end."""
    page.get_by_test_id(test_id).click()
    settle(page)
    wait_lab(page)


def train(page):
    press(page, "train")


def saved(page, test_id):
    with page.expect_download() as download:
        page.get_by_test_id(test_id).click()
    return download.value.path().read_bytes()


def reload(page):
    page.reload()
    wait_ready(page)
    settle(page)


def run_numbers(page, expected):
    tab(page, "records")
    expect(page.get_by_test_id("run")).to_have_count(len(expected))
    assert sorted(int(run.get_attribute("data-number")) for run in page.get_by_test_id("run").all()) == expected
