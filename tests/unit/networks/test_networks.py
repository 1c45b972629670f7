from dataclasses import replace
from itertools import islice

import numpy as np
import pytest

from gatelab.cells import CELLS
from gatelab.errors import Refusal
from gatelab.networks import Batch, Design, ManyToMany, ManyToOne, OneToMany, Start, softmax
from unit.networks.cases import WIRINGS, random_case

DEEP = {"layers": 2, "bidirectional": True, "loss": "cross_entropy", "tokens": True}
DESIGN = Design("lstm", inputs=2, units=3, outputs=2)
each_cell = pytest.mark.parametrize("cell", CELLS)


@each_cell
@pytest.mark.parametrize("wiring", ["ManyToOne", "ManyToMany"])
def test_an_example_gets_the_same_answer_alone_as_in_a_padded_batch(wiring, cell):
    network, batch = random_case(wiring, cell, 3, **DEEP)
    for x, length, together in zip(batch.x, batch.lengths, network.predict(batch.x, batch.lengths), strict=True):
        (alone,) = network.predict([x[:length]])
        np.testing.assert_allclose(together[: len(alone)], alone, atol=1e-12)
        assert not together[len(alone) :].any()


@pytest.mark.parametrize("wiring", ["ManyToOne", "ManyToMany"])
@pytest.mark.parametrize("pass_size", [1, 100])
def test_predicting_a_part_at_a_time_changes_nothing(wiring, pass_size, monkeypatch):
    network, batch = random_case(wiring, "gru", 3, **DEEP, sizes=(3, 2, 3, 8, 4))
    at_once = network.predict(batch.x, batch.lengths)
    monkeypatch.setattr("gatelab.networks.network.PASS_SIZE", pass_size)
    assert len(list(network.passes_in_turn(batch.x, batch.lengths))) > 2
    np.testing.assert_allclose(network.predict(batch.x, batch.lengths), at_once, atol=1e-12)


@each_cell
@pytest.mark.parametrize("wiring", WIRINGS)
def test_opened_layers_reproduce_the_loss(wiring, cell):
    network, batch = random_case(wiring, cell, 3, **DEEP)
    x, y = batch.x[0], batch.y[0]
    layers = network.open(x, y)
    assert [layer.name for layer in layers] == list(network.cells)
    top = [layer for layer in layers if layer.name.startswith(("layer2", "decoder2"))]
    hs = [layer.cell.run(layer.xs, layer.start).h for layer in top]
    if wiring == "ManyToOne":
        rows = np.hstack(hs)[-1:]
    else:
        rows = np.hstack([h[::-1] if layer.reverse else h for h, layer in zip(hs, top, strict=True)])
    right = softmax(rows @ network.V.T + network.b_y)[np.arange(len(rows)), y]
    assert -np.log(right).mean() == pytest.approx(network.loss(Batch([x], [y])))


@each_cell
@pytest.mark.parametrize("wiring", ["OneToMany", "EncoderDecoder"])
def test_generating_agrees_with_teacher_forcing(wiring, cell):
    network, batch = random_case(wiring, cell, 3, **DEEP | {"loss": "squared_error"})
    prompts = batch.x[:, None] if wiring == "OneToMany" else batch.x
    written = np.stack(list(islice(network.generate(prompts, batch.lengths), 6)), axis=1)
    assert network.loss(Batch(batch.x, written, batch.lengths)) < 1e-24


def test_tokens_are_drawn_by_their_probability_at_the_temperature():
    network = OneToMany(Design("rnn", 3, 2, 3, loss="cross_entropy"))
    network.set_weights(network.weights() | {"V": np.zeros((3, 2)), "b_y": [0, 2, 1]})
    prompts = np.zeros((4000, 1), int)
    assert set(next(network.generate(prompts))) == {1}
    drawn = next(network.generate(prompts, temperature=2))
    np.testing.assert_allclose(np.bincount(drawn) / 4000, softmax(np.array([0, 1, 0.5])), atol=0.03)


@pytest.mark.parametrize("wiring", WIRINGS)
def test_float32_stays_float32(wiring):
    wide, batch = random_case(wiring, "lstm", 3, **DEEP)
    narrow = type(wide)(wide.design, seed=3)
    assert narrow.gradients(batch).flat.dtype == np.float32
    np.testing.assert_allclose(narrow.gradients(batch).flat, wide.gradients(batch).flat, atol=1e-6)


def test_a_vanishing_gradient_becomes_zero_without_lingering_as_a_subnormal_number():
    network = ManyToOne(Design("lstm", 1, 4, 1), Start(forget_bias=0.5))
    dc = np.abs(network.gradients(Batch(np.ones((1, 400)), [3])).states()["layer1.c"])
    assert not dc[:, 0].any()
    assert np.finfo(np.float32).tiny < dc[dc > 0].min() < 1e-20


def test_weights_are_copies_and_are_set_whole_or_not_at_all():
    network, other = ManyToOne(DESIGN, seed=1), ManyToOne(DESIGN, seed=2)
    before = network.weights()
    with pytest.raises(Refusal, match="b_y"):
        network.set_weights(other.weights() | {"b_y": [1e39, 0]})
    np.testing.assert_equal(network.weights(), before)
    network.set_weights(other.weights())
    np.testing.assert_equal(network.weights(), other.weights())
    np.testing.assert_equal(before, ManyToOne(DESIGN, seed=1).weights())


def started(cell, start):
    return ManyToOne(Design(cell, 2, 16, 1), start, dtype=np.float64).cells["layer1"].weights()


def test_starts():
    assert 0.2 < max(np.abs(value).max() for value in started("lstm", Start()).values()) <= 0.25
    np.testing.assert_equal(started("rnn", Start(input_scale=3))["W"], 3 * started("rnn", Start())["W"])
    U = started("rnn", Start("orthogonal", scale=3))["U"]
    np.testing.assert_allclose(U @ U.T, 9 * np.eye(16), atol=1e-12)
    assert set(started("lstm", Start(forget_bias=3))["b_f"]) == {3}
    assert set(started("gru", Start(forget_bias=3))["b_z"]) == {-3}
    lstm, gru = started("lstm", Start(chrono=30)), started("gru", Start(chrono=30))
    np.testing.assert_equal(lstm["b_i"], -lstm["b_f"])
    for spans in (np.exp(lstm["b_f"]), np.exp(-gru["b_z"])):
        assert 1 <= spans.min() < 10 < 20 < spans.max() <= 29


def test_shuffled_batches_take_every_example_equally_often():
    examples = Batch.padded([[n] * (n + 1) for n in range(5)], range(5))
    batches = list(islice(examples.shuffled(3, seed=1), 5))
    assert np.bincount(np.concatenate([batch.y for batch in batches]).astype(int)).tolist() == [3] * 5
    assert all((batch.lengths == batch.y + 1).all() and (batch.x[:, 0] == batch.y).all() for batch in batches)


X, Y = np.zeros((4, 5, 2)), np.zeros((4, 2))


@pytest.mark.parametrize(
    ("call", "code"),
    [
        (lambda: replace(DESIGN, cell="cnn"), "network.choice"),
        (lambda: replace(DESIGN, units=0), "network.count"),
        (lambda: replace(DESIGN, layers=1.5), "network.count"),
        (lambda: Start(scale=np.nan), "network.range"),
        (lambda: Start(forget_bias=1, chrono=9), "network.choice"),
        (lambda: ManyToOne(DESIGN, seed=-1), "network.count"),
        (lambda: OneToMany(replace(DESIGN, bidirectional=True)), "network.cannot_feed_back"),
        (lambda: ManyToOne(DESIGN).predict(X[:, :0]), "network.empty"),
        (lambda: ManyToOne(DESIGN).predict(X[:, :, :1]), "cell.shape"),
        (lambda: ManyToOne(DESIGN).predict(X + np.nan), "cell.not_finite"),
        (lambda: ManyToOne(DESIGN).predict(X + 1e40), "network.too_large"),
        (lambda: ManyToOne(DESIGN).predict(X - 5e9), "network.too_large"),
        (lambda: ManyToOne(DESIGN).predict(X[:, :, 0] + np.nan), "cell.not_finite"),
        (lambda: ManyToOne(DESIGN).predict(X[:, :, 0] + 0.5), "network.whole_numbers"),
        (lambda: ManyToOne(DESIGN).predict([[0, -1]]), "network.whole_numbers"),
        (lambda: ManyToOne(DESIGN).predict(X, [5, 5, 6, 1]), "network.whole_numbers"),
        (lambda: ManyToOne(DESIGN).loss(Batch(X, Y[:1])), "cell.shape"),
        (lambda: ManyToMany(DESIGN).loss(Batch(X, X, y_lengths=[5, 5, 5, 4])), "network.unequal_targets"),
        (lambda: Batch.padded([[1], []], [0, 1]), "network.empty"),
        (lambda: Batch.padded([[[1, 2]], [[1]]], [0, 1]), "cell.shape"),
        (lambda: Batch.padded([[[1, 2], [1]]], [0]), "cell.not_numbers"),
        (lambda: Batch.padded([[1], ["a"]], [0, 1]), "cell.not_numbers"),
        (lambda: Batch.padded([[1], [np.inf]], [0, 1]), "cell.not_finite"),
    ],
)
def test_refusals(call, code):
    with pytest.raises(Refusal) as caught:
        call()
    assert caught.value.code == code
    assert str(caught.value)
