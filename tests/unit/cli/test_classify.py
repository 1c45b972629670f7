import json

import pytest

from gatelab.samples import sample_file
from unit.labelled import orders, table, waves

pytestmark = pytest.mark.cpython_only
QUICK = ["--units", "8", "--steps", "80", "--rate", "0.03", "--lang", "en"]


@pytest.fixture
def gatelab(tmp_path, monkeypatch, capsys):
    from gatelab.cli import main

    monkeypatch.chdir(tmp_path)
    files = {"a.tsv": table("t c", *orders()), "b.tsv": table("t c", *orders(60, 1)), "log.csv": waves()}
    for name, content in (files | {"air.csv": sample_file("airline")}).items():
        (tmp_path / name).write_bytes(content)
    return lambda line: (main([*line.split(), *QUICK]), *capsys.readouterr())


def test_a_test_file_scores_the_same_after_saving(gatelab):
    status, out, _ = gatelab("classify a.tsv --text t --label c --test b.tsv --json --save-model m --notebook n")
    figures = json.loads(out)
    assert (status, figures["sizes"]["test"], figures["baselines"]["commonest"]["accuracy"]) == (0, 60, 0.5)
    assert figures["test"]["accuracy"] > 0.9 > figures["baselines"]["unordered"]["accuracy"]
    assert json.loads(gatelab("classify b.tsv --load-model m --json")[1])["test"] == figures["test"]


def test_reports(gatelab):
    assert "each one's beginning trains" in gatelab("classify log.csv --window 8")[1]
    assert "no better than chance" in gatelab("classify a.tsv --shuffle-labels")[1]
    assert "GRU" in gatelab("classify a.tsv --cell rnn,gru")[1]


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("classify air.csv", "gatelab forecast"),
        ("forecast log.csv", "gatelab classify"),
        ("classify a.tsv --label nothing", "nothing"),
        ("classify a.tsv --cell cnn", "cnn"),
        ("classify a.tsv --save-model a.tsv", "a.tsv"),
        ("classify a.tsv --test log.csv", "reads sentences"),
        ("classify a.tsv --seeds 2 --save-model m", "one seed"),
    ],
)
def test_a_refusal_is_one_message(gatelab, line, said):
    status, out, error = gatelab(line)
    assert (status, out, error.count("\n")) == (2, "", 1) and said in error
