"""Works each sheet as a student would, from what is printed on it and with no library, and compares with its key."""

from decimal import ROUND_HALF_UP, Decimal
from math import prod

import pytest

from gatelab import GRU, LSTM
from gatelab.course.questions.wording import text
from gatelab.course.worksheets.lab import make

SEEDS = range(15)


def number(printed):
    return Decimal(printed.replace("−", "-").removesuffix("%"))


def two_places(value):
    return value.quantize(Decimal("0.01"), ROUND_HALF_UP)


def rows(part):
    return [
        [number(cell) for cell in row["cells"]] for row in part["table"][1 : len(part["table"]) - part["blank_rows"]]
    ]


def givens(part):
    return [number(text(words, "en").split(" = ")[1]) for words in part["given"]]


def key(*parts):
    return [number(text(line["answer"], "en")) for part in parts for line in part["lines"]]


def lookups(sheet):
    return ({Decimal(str(row[0])): Decimal(str(row[column])) for row in sheet["lookup"]} for column in (1, 2))


def sheets(name):
    return [sheet for seed in SEEDS for sheet in make([name], seed, 3)]


def library_step(cell, suffixes, part):
    W, U, b = rows(part)
    x, *state = map(float, givens(part))
    weights = {}
    for k, suffix in enumerate(suffixes):
        weights |= {f"W_{suffix}": [[float(W[k])]], f"U_{suffix}": [[float(U[k])]], f"b_{suffix}": [float(b[k])]}
    return cell.from_weights(**weights).run([[x]], tuple([value] for value in state))


def test_the_lstm_key_is_what_the_table_gives_and_what_the_library_computes():
    for sheet in sheets("lstm"):
        gates, states, _ = sheet["parts"]
        (sigmoid, tanh), (x, h_prev, c_prev) = lookups(sheet), givens(gates)
        a = [W * x + U * h_prev + b for W, U, b in zip(*rows(gates), strict=True)]
        f, i, candidate, o = sigmoid[a[0]], sigmoid[a[1]], tanh[a[2]], sigmoid[a[3]]
        kept, added = two_places(f * c_prev), two_places(i * candidate)
        c = kept + added
        h = two_places(o * tanh[c])
        assert key(gates, states) == [f, i, candidate, o, kept, added, c, h]
        trace = library_step(LSTM, "fico", gates)
        assert [trace.c.item(), trace.h.item()] == pytest.approx([float(c), float(h)], abs=0.005)


def test_the_gru_key_is_what_the_table_gives_and_what_the_library_computes():
    for sheet in sheets("gru"):
        gates, state, _ = sheet["parts"]
        (sigmoid, tanh), (x, h_prev), (W, U, b) = lookups(sheet), givens(gates), rows(gates)
        z, r = (sigmoid[W[k] * x + U[k] * h_prev + b[k]] for k in (0, 1))
        used = two_places(r * h_prev)
        candidate = tanh[W[2] * x + U[2] * used + b[2]]
        kept, added = two_places((1 - z) * h_prev), two_places(z * candidate)
        assert key(gates, state) == [z, r, used, candidate, kept, added, kept + added]
        assert library_step(GRU, "zrh", gates).h.item() == pytest.approx(float(kept + added), abs=0.005)


def test_the_gradients_key():
    for sheet in sheets("gradients"):
        part = sheet["parts"][0]
        (U,), (states,) = givens(part), rows(part)
        factors = [two_places(U * (1 - h * h)) for h in reversed(states)]
        assert key(part) == [*factors, two_places(prod(factors))]


def test_the_windows_key():
    for sheet in sheets("windows"):
        near, far, *_ = sheet["parts"]
        (series,) = rows(near)
        assert key(near, far) == series[3:] + series[5:]
        assert text(near["lines"][1]["work"], "en") == "X = ({}, {}, {})".format(*series[1:4])


def test_the_metrics_key():
    for sheet in sheets("metrics"):
        table, scores, _ = sheet["parts"]
        samples = list(zip(*rows(table), strict=True))
        errors = [abs(y - y_hat) for _, y, y_hat in samples]
        percent = sum(100 * abs(y - y_hat) / y for _, y, y_hat in samples)
        hits = sum((y > last) == (y_hat > last) for last, y, y_hat in samples)
        assert key(scores) == [sum(errors) / 4, (sum(e * e for e in errors) / 4).sqrt(), percent / 4, 25 * hits]


def test_versions_differ_and_stay_the_same_when_more_are_printed():
    eight = make(["lstm"], 1, 8)
    assert len({str(sheet["parts"]) for sheet in eight}) == 8
    assert make(["gru", "lstm"], 1, 2)[1::2] == eight[:2]


def test_a_key_printed_today_fits_a_sheet_printed_by_the_first_release():
    names = ["lstm", "gru", "gradients", "windows", "metrics"]
    answers = [
        " ".join(text(line["answer"], "en") for part in s["parts"] for line in part["lines"]) for s in make(names, 1, 1)
    ]
    assert answers == [
        "0.52 0.6 0.8 0.62 0.42 0.48 0.9 0.45",
        "0.86 0.2 −0.1 0.38 −0.07 0.33 0.26 264 352",
        "0.32 0.46 0.42 0.06 1/64 64 0.1",
        "11 8 3 19 3 19 100",
        "2.25 2.5 14.5% 75%",
    ]
