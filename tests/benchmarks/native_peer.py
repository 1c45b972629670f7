"""PyTorch's side of `native.py`, which starts it. It answers each line of JSON with one."""

import json
import sys
import time

import torch


def stacked(weights, letter, suffixes):
    return torch.cat([weights[f"layer1.{letter}{suffix}"] for suffix in suffixes])


def built_in(kind, suffixes):
    """Its GRU is another function than ours, of the same size."""

    def make(weights):
        W, U, b = (stacked(weights, letter, suffixes) for letter in "WUb")
        layer = kind(W.shape[1], U.shape[1], batch_first=True)
        layer.load_state_dict({"weight_ih_l0": W, "weight_hh_l0": U, "bias_ih_l0": b, "bias_hh_l0": 0 * b})
        layer.bias_hh_l0.requires_grad = False
        return lambda x: layer(x)[0][:, -1], [layer.weight_ih_l0, layer.weight_hh_l0, layer.bias_ih_l0]

    return make


# An own cell must be a loop. These are written for speed: one product for all gates, and W x for all steps at once.
def own_lstm(weights):
    W, U, b = (stacked(weights, letter, ["_f", "_i", "_o", "_c"]).requires_grad_() for letter in "WUb")
    H = U.shape[1]

    def read(x):
        h = c = torch.zeros(len(x), H)
        for Wx in torch.nn.functional.linear(x, W, b).unbind(1):
            gates, candidate = torch.addmm(Wx, h, U.T).split([3 * H, H], dim=1)
            f, i, o = gates.sigmoid().chunk(3, dim=1)
            c = f * c + i * candidate.tanh()
            h = o * c.tanh()
        return h

    return read, [W, U, b]


def own_min_gru(weights):
    W, b = (stacked(weights, letter, ["_z", "_h"]).requires_grad_() for letter in "Wb")

    def read(x):
        zs, candidates = torch.nn.functional.linear(x, W, b).chunk(2, dim=2)
        h = torch.zeros_like(zs[:, 0])
        for z, candidate in zip(zs.sigmoid().unbind(1), candidates.unbind(1), strict=True):
            h = torch.lerp(h, candidate, z)
        return h

    return read, [W, b]


CELLS = {
    "rnn": built_in(torch.nn.RNN, [""]),
    "lstm": built_in(torch.nn.LSTM, ["_i", "_f", "_c", "_o"]),
    "gru": built_in(torch.nn.GRU, ["_r", "_z", "_h"]),
    "own lstm": own_lstm,
    "own min_gru": own_min_gru,
}


def time_steps(task, threads, steps):
    torch.set_num_threads(threads)
    weights = {name: torch.tensor(values) for name, values in task["weights"].items()}
    read, parameters = CELLS[task["name"]](weights)
    V, b_y, x, y = weights["V"].requires_grad_(), weights["b_y"].requires_grad_(), *map(torch.tensor, task["data"])
    optimiser, timed = torch.optim.SGD([*parameters, V, b_y], task["rate"]), {"losses": [], "ms": []}
    for _ in range(steps):
        began = time.perf_counter()
        optimiser.zero_grad()
        loss = torch.nn.functional.mse_loss(torch.nn.functional.linear(read(x), V, b_y), y)
        loss.backward()
        optimiser.step()
        timed["losses"].append(loss.item())
        timed["ms"].append(1000 * (time.perf_counter() - began))
    return timed


torch.set_flush_denormal(True)  # we drop negligible gradients too
for line in sys.stdin:
    print(json.dumps(time_steps(**json.loads(line))), flush=True)
