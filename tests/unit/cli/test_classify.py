import json

import pytest

from gatelab.samples import sample_file
from unit.labelled import COUNTS, FILES, SAID, orders, table, waves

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
    assert figures["test"]["accuracy"] > 0.9
    assert json.loads(gatelab("classify b.tsv --load-model m --json")[1])["test"] == figures["test"]


def test_a_saved_model_labels_a_list(gatelab, tmp_path):
    gatelab("classify a.tsv --save-model m")
    texts, labels = orders(20, 2)
    (tmp_path / "new.txt").write_text("\n".join(texts))
    assert gatelab("classify new.txt --load-model m --predictions out.csv")[0] == 0
    rows = (tmp_path / "out.csv").read_text(encoding="utf-8-sig").splitlines()
    assert rows[0] == "line,text,answer,probability" and [row.split(",")[2] for row in rows[1:]] == labels


def test_several_files_and_a_cell_of_ones_own(gatelab, tmp_path):
    (tmp_path / "cell.py").write_text(
        "from gatelab import custom_cell, tanh\n@custom_cell\ndef own(x, h, w):\n    return tanh(w.W @ x + w.U @ h)\n"
    )
    (tmp_path / "new.txt").write_text("\n".join(orders(20, 2)[0]))
    figures = json.loads(gatelab("classify a.tsv b.tsv --rename xy=up --cell-file cell.py --json --save-model m")[1])
    assert (figures["counts"], figures["settings"]["cell"]["name"]) == ({"up": 150, "yx": 150}, "own")
    assert "ngrams" in figures["baselines"] and "answered 20" in gatelab("classify new.txt --load-model m")[1]


@pytest.mark.parametrize("name", COUNTS | SAID)
def test_each_file_that_people_have(gatelab, tmp_path, name):
    (tmp_path / name).write_bytes((FILES / name).read_bytes())
    status, out, notes = gatelab(f"classify {name}")
    assert status == 0 and SAID.get(name, "") in out + notes
    assert ", ".join(f"{label} {count}" for label, count in COUNTS.get(name, {}).items()) in out


def test_a_label_by_name_a_file_for_each_class_and_near_copies(gatelab, monkeypatch):
    monkeypatch.chdir(FILES)
    assert "ham 51, spam 69" in gatelab("classify header_is_a_label.csv --label spam")[1]
    assert "one_file_jump 400, one_file_walk 400" in gatelab("classify one_file_walk.csv one_file_jump.csv")[1]
    assert "no better than chance" in gatelab("classify near_duplicates.csv")[1]
    for other, said in {"emoji.csv": "has other columns", "../models_v1.json": "could not be read."}.items():
        status, _, error = gatelab(f"classify one_file_walk.csv {other}")
        assert status == 2 and error.startswith(f"The file '{other.removeprefix('../')}' {said}")


def test_reports(gatelab):
    assert "each one's beginning trains" in gatelab("classify log.csv --window 8")[1]
    assert "no better than chance" in gatelab("classify a.tsv --shuffle-labels")[1]
    assert "text: t; label: c; group: none" in gatelab("classify a.tsv")[1]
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
