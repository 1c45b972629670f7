import csv
import io
import json
import os
import subprocess
import sys

import numpy as np
import pytest

from gatelab import mae
from gatelab.forecast import model_file
from gatelab.samples.generated import generate
from gatelab.tables.cells import MAX_MEGABYTES

pytestmark = pytest.mark.cpython_only
VALUES = generate(length=100).target


@pytest.fixture
def gatelab(tmp_path, capsys, monkeypatch):
    from gatelab.cli import main

    monkeypatch.chdir(tmp_path)

    def call(*options, content=None, command="forecast"):
        days = np.datetime64("2024-01-01") + np.arange(100).astype("m8[D]")
        rows = "\n".join(f"{day},{value}" for day, value in zip(days, VALUES, strict=True))
        (tmp_path / "data.csv").write_bytes(f"날짜,=1+기온\n{rows}".encode() if content is None else content)
        status = main([command, "data.csv", "--steps", "25", "--lang", "en", *options])
        return status, *capsys.readouterr()

    return call


def test_json_has_the_scores_and_a_pipe_gets_no_progress_bar(gatelab):
    status, out, err = gatelab("--json", "--cell", "gru", "--window", "5", "--horizon", "2", "--seed", "3")
    figures = json.loads(out)
    assert (status, err) == (0, "")
    assert set(figures["test"]) == {"mae", "rmse", "mape", "direction_accuracy"}
    assert figures["baselines"]["last_value"]["mae"] == pytest.approx(mae(VALUES[80:], VALUES[78:98]))
    assert [figures["settings"][name] for name in ("cell", "window", "horizon", "seed")] == ["gru", 5, 2, 3]
    assert [point["time"] for point in figures["future"][:2]] == ["2024-04-10", "2024-04-11"]


def test_a_terminal_gets_a_progress_bar(gatelab, monkeypatch):
    terminal = io.StringIO()
    terminal.isatty = lambda: True
    monkeypatch.setattr("sys.stderr", terminal)
    assert "마지막 값 그대로" in gatelab("--lang", "ko")[1]
    assert "0/25" in terminal.getvalue()


def test_a_notebook_can_be_written(gatelab, tmp_path):
    assert gatelab("--notebook", "out.ipynb", "--window", "4")[0] == 0
    cells = json.loads((tmp_path / "out.ipynb").read_bytes())["cells"]
    assert "WINDOW, HORIZON = 4, 1\n" in [line for cell in cells for line in cell["source"]]


def test_the_written_files_agree_and_excel_finds_no_formula(gatelab, tmp_path):
    assert (
        gatelab("--predictions", "out.csv", "--save-model", "model.json", "--transform", "alone", "--window", "4")[0]
        == 0
    )
    written = (tmp_path / "out.csv").read_bytes()
    assert written.startswith(b"\xef\xbb\xbf")
    head, *rows = csv.reader(written.decode("utf-8-sig").splitlines())
    assert head[2] == "Actual: =1+기온"
    assert {len(row) for row in rows} == {len(head)}
    assert [float(row[2]) for row in rows if row[1] == "Test"] == VALUES[80:].tolist()
    model = model_file.loads((tmp_path / "model.json").read_bytes())
    assert float(rows[19][3]) == pytest.approx(model.predict([VALUES[-5:-1]])[0])


def test_until_gives_a_row_for_each_step_and_no_band_beyond_the_evidence(gatelab):
    figures = json.loads(gatelab("--json", "--until", "2024-08", "--mean", "2024-04-01", "2024-04-20")[1])
    future, asked = figures["future"], figures["figure"]
    assert (len(future), future[-1]["time"], future[-1]["low"], future[-1]["high"]) == (144, "2024-08-31", None, None)
    assert future[0]["low"] < future[0]["value"] < future[0]["high"]
    assert asked["value"] == pytest.approx(np.mean([*VALUES[-9:], *(point["value"] for point in future[:11])]))
    assert len(json.loads(gatelab("--json", "--ahead", "3")[1])["future"]) == 3


def test_compare_gives_a_group_for_each_combination(gatelab):
    options = "--cell", "rnn,LSTM", "--window", "3,7", "--seeds", "2"
    figures = json.loads(gatelab(*options, "--json", command="compare")[1])
    assert [(group["cell"], group["window"]) for group in figures["groups"]] == [
        ("rnn", 3),
        ("rnn", 7),
        ("lstm", 3),
        ("lstm", 7),
    ]
    assert figures["winner"] in [None, *figures["groups"]]
    assert "chosen on validation" in gatelab(*options, command="compare")[1]


def test_a_cell_file_is_forecast_with_and_compared(gatelab, tmp_path):
    (tmp_path / "cell.py").write_text(
        "from gatelab import custom_cell, tanh\n@custom_cell\ndef tiny(x, h, w):\n    return tanh(w.W @ x + h)\n"
        "print('kept out of the JSON')"
    )
    assert "cell=tiny" in gatelab("--cell-file", "cell.py", "--save-model", "model.json")[1]
    assert model_file.loads((tmp_path / "model.json").read_bytes()).settings.cell["name"] == "tiny"
    out = gatelab("--cell-file", "cell.py", "--cell", "gru", "--seeds", "1", "--json", command="compare")[1]
    assert [group["cell"] for group in json.loads(out)["groups"]] == ["gru", "tiny"]
    assert gatelab("--cell-file", "cell.py", "--notebook", "out.ipynb")[0] == 2


def test_a_comparison_says_which_cell_diverged(gatelab, tmp_path):
    (tmp_path / "cell.py").write_text(
        "import numpy as np, gatelab\n@gatelab.custom_cell\ndef wild(x, h, w):\n"
        "    return np.exp(np.log(gatelab.relu(w.W @ x)))"  # its values are finite, and its gradient is not
    )
    out = gatelab("--cell-file", "cell.py", "--cell", "gru", "--seeds", "2", "--lang", "en", command="compare")[1]
    assert "diverged in 2 of the runs (wild)" in out


@pytest.mark.parametrize(("script", "threads"), [("gatelab", "1"), ("mine.py", "None")])
def test_only_the_command_limits_blas_to_one_thread(tmp_path, script, threads):
    (tmp_path / script).write_text("import os, gatelab\nprint(os.environ.get('OPENBLAS_NUM_THREADS'))")
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    environment.pop("OPENBLAS_NUM_THREADS", None)
    assert subprocess.check_output([sys.executable, tmp_path / script], env=environment, text=True).strip() == threads


def test_a_summer_is_found_by_its_months_and_named_everywhere(gatelab, tmp_path):
    months = np.datetime64("1980-01") + np.arange(480).astype("m8[M]")
    rows = [f"{place},{month},{VALUES[n % 100]}" for place in ("Seoul", "Busan") for n, month in enumerate(months)]
    options = "--where", "station=Seoul", "--months", "6,7,8", "--every", "year", "--predictions", "out.csv"
    out = gatelab(*options, "--mean", "2022-06", "2022-08", content="\n".join(["station,date,heat", *rows]).encode())[1]
    title = "heat · Seoul · summer (June–August) · Yearly mean"
    assert out.startswith(f"{title}\n* The forecast for 2022 is")
    head, *_, last = (tmp_path / "out.csv").read_text("utf-8").splitlines()
    assert (title in head, last[:5]) == (True, "2022,")


@pytest.mark.parametrize(
    ("options", "content", "cause"),
    [
        ((), b"", "empty"),
        ((), b"%PDF-1.7\n1 0 obj", "PDF"),
        (("--value", "0"), b"v\n" + b"7\n" * 40, "constant"),
        (("--window", "150"), None, "window of 150"),
        (("--ahead", "0"), None, "steps ahead"),
        (("--until", "2023"), None, "2024-04-10"),
        (("--until", "2500"), None, "steps away"),
        (("--until", "soon"), None, "soon"),
        (("--horizon", "0"), None, "horizon"),
        (("--predictions", "data.csv"), None, "data file itself"),
        (("--save-model", "nowhere/model.json"), None, "Cannot write"),
    ],
)
def test_a_refusal_is_one_message_and_status_2(gatelab, options, content, cause):
    status, _, err = gatelab(*options, content=content)
    assert status == 2
    assert cause in err
    assert err.count("\n") == 1


def test_an_oversized_file_is_refused(gatelab):
    status, _, err = gatelab(content=b"1\n" * (MAX_MEGABYTES * 2**19 + 1))
    assert status == 2
    assert f"{MAX_MEGABYTES} MB" in err
