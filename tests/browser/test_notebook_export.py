import json

import numpy as np
import pytest
from playwright.sync_api import expect

from browser.support.forecast import FROM_DISK, VALUES, open_table, saved, tab, train
from browser.support.lab import value
from gatelab import mae
from unit.forecast.test_notebook import cells, run_without_keras


def test_the_notebook_holds_the_students_data_and_the_pages_forecasts(open_site):
    page = open_site("#/forecast?tab=data&steps=50&units=4", base=FROM_DISK)
    tab(page, "records")
    expect(page.get_by_test_id("save-keras")).to_have_count(0)
    open_table(page, name="걸음 '#1'.csv")
    train(page)
    score = value(page, "mae-network")
    tab(page, "records")
    text = saved(page, "save-keras").decode()
    expect(page.get_by_text("노트북 업로드")).to_be_visible()

    names = run_without_keras(text)
    assert names["COLUMNS"] == ["=걸음<i>"]
    assert names["ORIGIN"].startswith("걸음 '#1'.csv")
    assert cells(text, "markdown")[0].startswith("# 게이트 랩")
    np.testing.assert_allclose(names["values"][:, 0], VALUES)
    error = mae(names["labels"](names["test"]), names["saved"]["page_forecast"])
    assert error == pytest.approx(score)
    weights = json.loads(saved(page, "save-model"))["weights"]
    np.testing.assert_array_equal(names["saved"]["layer1.U_f"], np.float32(weights["layer1.U_f"]))
