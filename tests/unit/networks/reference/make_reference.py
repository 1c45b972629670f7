"""Store what PyTorch and Keras compute, so that the tests need neither.

From the repository's root, in an environment of its own:

    pip install torch==2.13.0 keras
    KERAS_BACKEND=torch PYTHONPATH=py:tests python tests/unit/networks/reference/make_reference.py

Only the random cases come from gatelab. Every stored result is computed here, by the other library.
"""

import json
from dataclasses import asdict
from pathlib import Path

import keras
import numpy as np
import torch
from torch import nn
from torch.nn import functional

from gatelab.cells import CELLS
from unit.networks.cases import WIRINGS, random_case

torch.set_default_dtype(torch.float64)
keras.config.set_floatx("float64")
TORCH_ORDER = {"rnn": [""], "lstm": ["_i", "_f", "_c", "_o"]}


def torch_cell(name, weights):
    """PyTorch's own cell as a function of x and the state. Its GRU is another function, so ours is written out."""
    if name == "gru":

        def gru(x, state):
            (h,) = state
            z, r = (torch.sigmoid(weights[f"W_{s}"] @ x + weights[f"U_{s}"] @ h + weights[f"b_{s}"]) for s in "zr")
            return [torch.lerp(h, torch.tanh(weights["W_h"] @ x + weights["U_h"] @ (r * h) + weights["b_h"]), z)]

        return gru
    W, U, b = (torch.cat([weights[letter + suffix] for suffix in TORCH_ORDER[name]]) for letter in "WUb")
    module = {"rnn": nn.RNNCell, "lstm": nn.LSTMCell}[name](W.shape[1], U.shape[1])
    named = {"weight_ih": W, "weight_hh": U, "bias_ih": b, "bias_hh": torch.zeros_like(b)}
    if name == "rnn":
        return lambda x, state: [torch.func.functional_call(module, named, (x, state[0]))]
    return lambda x, state: list(torch.func.functional_call(module, named, (x, tuple(state))))


def keras_gru(weights, xs):
    """Keras's z is our 1 − z, so its weights are negated."""
    layer = keras.layers.GRU(len(weights["b_z"]), reset_after=False, return_sequences=True)
    layer.build(xs[None].shape)
    layer.set_weights([np.concatenate([-weights[f"{w}_z"], weights[f"{w}_r"], weights[f"{w}_h"]]).T for w in "WUb"])
    return {"h": layer(xs[None])[0]}


def trace_case(name, inputs, units, length):
    rng = np.random.default_rng([inputs, units])
    shapes = {"W": (units, inputs), "U": (units, units), "b": (units,)}
    weights = {n: rng.normal(0, 0.6, shapes[w]).round(3) for w in "WUb" for n in CELLS[name].weight_names(w)}
    xs = rng.normal(size=(length, inputs)).round(3)
    if name == "gru":
        trace = keras_gru(weights, xs)
    else:
        step = torch_cell(name, {n: torch.tensor(w) for n, w in weights.items()})
        states = [[torch.zeros(units) for _ in CELLS[name].state_names]]
        for x in torch.tensor(xs):
            states.append(step(x, states[-1]))
        trace = {part: [state[k] for state in states[1:]] for k, part in enumerate(CELLS[name].state_names)}
    return {"cell": name, "weights": weights, "xs": xs, "trace": trace}


class TorchNetwork:
    """Each example on its own, with no padding, so that nothing is shared with the library's way of batching."""

    def __init__(self, wiring, design, weights):
        self.wiring, self.design = wiring, design
        self.weights = {name: torch.tensor(value, requires_grad=True) for name, value in weights.items()}

    def watched(self, name, example, t, value):
        value = value.clone().requires_grad_()
        value.retain_grad()
        self.seen.append((name, example, t, value))
        return value

    def stack(self, stack, example, xs, starts=None):
        finals, parts = [], CELLS[self.design.cell].state_names
        for depth in range(self.design.layers):
            outputs, ends = [], []
            for layer in (f"{stack}{depth + 1}", f"{stack}{depth + 1}_reverse"):
                own = {n.split(".")[1]: w for n, w in self.weights.items() if n.startswith(f"{layer}.")}
                if not own:
                    continue
                step, hs = torch_cell(self.design.cell, own), [None] * len(xs)
                state = starts[depth] if starts else [torch.zeros(self.design.units) for _ in parts]
                order = range(len(xs))[:: -1 if layer.endswith("reverse") else 1]
                for t in (None, *order):
                    state = state if t is None else step(xs[t], state)
                    state = [self.watched(f"{layer}.{p}", example, t, v) for p, v in zip(parts, state, strict=True)]
                    if t is not None:
                        hs[t] = state[0]
                outputs.append(torch.stack(hs))
                ends.append(state)
            xs = torch.cat(outputs, dim=1)
            finals.append([torch.cat(ways) for ways in zip(*ends, strict=True)])
        return xs, finals

    def loss(self, batch):
        def vectors(values, size):
            return values if values.is_floating_point() else functional.one_hot(values, size).double()

        def inputs(values):
            return [self.watched("x", example, t, x) for t, x in enumerate(values)]

        design, self.seen, rows, targets = self.design, [], [], []
        for example in range(len(batch)):
            x, y = vectors(torch.tensor(batch.x[example]), design.inputs), torch.tensor(batch.y[example])
            x = x[None] if batch.lengths is None else x[: batch.lengths[example]]
            if self.wiring == "ManyToOne":
                hs, y = self.stack("layer", example, inputs(x))[1][-1][0][None], y[None]
            elif self.wiring == "ManyToMany":
                hs, y = self.stack("layer", example, inputs(x))[0], y[: len(x)]
            elif self.wiring == "OneToMany":
                y = y[: batch.y_lengths[example]]
                hs = self.stack("layer", example, inputs(torch.cat([x, vectors(y, design.outputs)[:-1]])))[0]
            else:
                y = y[: batch.y_lengths[example]]
                begin = torch.tensor([design.outputs]) if design.classifies else torch.zeros(1, design.outputs)
                fed = vectors(torch.cat([begin, y[:-1]]), design.outputs + 1)
                hs = self.stack("decoder", example, fed, self.stack("encoder", example, inputs(x))[1])[0]
            rows.append(hs)
            targets.append(y)
        outputs = functional.linear(torch.cat(rows), self.weights["V"], self.weights["b_y"])
        return (functional.cross_entropy if design.classifies else functional.mse_loss)(outputs, torch.cat(targets))

    def watched_gradients(self):
        """By name: a list of steps for each example, and the start of each example."""
        steps, starts = {}, {}
        for name, example, t, value in sorted(self.seen, key=lambda seen: (seen[1], seen[2] or 0)):
            gradient = torch.zeros_like(value) if value.grad is None else value.grad
            if t is None:
                starts.setdefault(name, []).append(gradient)
            else:
                steps.setdefault(name, {}).setdefault(example, []).append(gradient)
        return {name: list(examples.values()) for name, examples in steps.items()}, starts

    def trained(self, batch, optimiser, clip):
        losses = []
        for _ in range(10):
            optimiser.zero_grad()
            losses.append(loss := self.loss(batch))
            loss.backward()
            nn.utils.clip_grad_norm_(self.weights.values(), clip)
            optimiser.step()
        return {"clip": clip, "losses": losses, "weights": self.weights}


def network_case(wiring, cell, loss):
    seed = len(wiring) + len(cell)
    tokens = loss == "cross_entropy"
    network, batch = random_case(wiring, cell, seed, layers=2, bidirectional=True, loss=loss, tokens=tokens)
    weights = {name: value.round(3) for name, value in network.weights().items()}
    model = TorchNetwork(wiring, network.design, weights)
    (value := model.loss(batch)).backward()
    steps, starts = model.watched_gradients()
    case = {"wiring": wiring, "design": asdict(network.design), "weights": weights, "batch": asdict(batch)}
    case |= {"loss": value, "gradients": {name: w.grad for name, w in model.weights.items()}}
    case |= {"steps": steps, "starts": starts}
    if wiring == "ManyToOne":
        for name, optimiser, rate in (("Adam", torch.optim.Adam, 0.01), ("SGD", torch.optim.SGD, 0.3)):
            model = TorchNetwork(wiring, network.design, weights)
            clip = 0.2 if tokens else 1e9
            case[name] = {"rate": rate} | model.trained(batch, optimiser(model.weights.values(), lr=rate), clip)
    return case


def store(name, cases):
    text = json.dumps(cases, default=lambda array: array.tolist())
    short = json.loads(text, parse_float=lambda digits: float(f"{float(digits):.12g}"))
    made_by = json.dumps({"torch": torch.__version__, "keras": keras.__version__})
    lines = [made_by, *(json.dumps(case, separators=(",", ":")) for case in short)]
    Path(__file__).with_name(f"{name}.jsonl").write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    store("traces", [trace_case(cell, *sizes) for cell in CELLS for sizes in ((1, 1, 6), (3, 5, 12), (6, 2, 30))])
    losses = ("squared_error", "cross_entropy")
    store("networks", [network_case(wiring, cell, loss) for wiring in WIRINGS for cell in CELLS for loss in losses])
