"""Custom cells: some from papers, our own three written again, and seeded random ones."""

import numpy as np

from gatelab import custom_cell, relu, sigmoid, softplus, tanh


@custom_cell
def min_gru(x, h, w):  # Feng et al., 2024
    z = sigmoid(w.W_z @ x + w.b_z)
    return (1 - z) * h + z * (w.W_h @ x + w.b_h)


@custom_cell
def min_lstm(x, h, w):  # the same paper; it divides
    f, i = sigmoid(w.W_f @ x + w.b_f), sigmoid(w.W_i @ x + w.b_i)
    return f / (f + i) * h + i / (f + i) * (w.W_h @ x + w.b_h)


@custom_cell
def peephole(x, h, c, w):  # Gers and Schmidhuber, 2000
    f = sigmoid(w.W_f @ x + w.U_f @ h + w.p_f * c + w.b_f)
    i = sigmoid(w.W_i @ x + w.U_i @ h + w.p_i * c + w.b_i)
    c = f * c + i * tanh(w.W_c @ x + w.U_c @ h + w.b_c)
    return sigmoid(w.W_o @ x + w.U_o @ h + w.p_o * c + w.b_o) * tanh(c), c


@custom_cell
def ind_rnn(x, h, w):  # Li et al., 2018
    return relu(w.W @ x + w.u * h + w.b)


@custom_cell
def antisymmetric(x, h, w):  # Chang et al., 2019
    return h + 0.1 * tanh(w.U @ h - w.U.T @ h - 0.01 * h + w.W @ x + w.b)


@custom_cell
def rg_lru(x, h, w):  # De et al., 2024
    a = np.exp(-8 * softplus(w.decay) * sigmoid(w.W_r @ x + w.b_r))
    return a * h + np.sqrt(1 - a**2) * sigmoid(w.W_i @ x + w.b_i) * (w.W @ x)


@custom_cell
def s_lstm(x, h, c, n, m, w):  # Beck et al., 2024
    log_f = np.log(sigmoid(w.W_f @ x + w.U_f @ h + w.b_f))
    log_i = w.W_i @ x + w.U_i @ h + w.b_i
    m_new = np.maximum(log_f + m, log_i)
    f, i = np.exp(log_f + m - m_new), np.exp(log_i - m_new)
    c, n = f * c + i * tanh(w.W_z @ x + w.U_z @ h + w.b_z), f * n + i
    return sigmoid(w.W_o @ x + w.U_o @ h + w.b_o) * c / n, c, n, m_new


@custom_cell
def rnn(x, h, w):
    return tanh(w.W @ x + w.U @ h + w.b)


@custom_cell
def lstm(x, h_prev, c_prev, w):
    f, i, o = (sigmoid(w[f"W_{gate}"] @ x + w[f"U_{gate}"] @ h_prev + w[f"b_{gate}"]) for gate in "fio")
    c = f * c_prev + i * tanh(w.W_c @ x + w.U_c @ h_prev + w.b_c)
    return o * tanh(c), c


@custom_cell
def gru(x, h, w):
    z = sigmoid(w.W_z @ x + w.U_z @ h + w.b_z)
    r = sigmoid(w.W_r @ x + w.U_r @ h + w.b_r)
    return (1 - z) * h + z * tanh(w.W_h @ x + w.U_h @ (r * h) + w.b_h)


FROM_PAPERS = [min_gru, min_lstm, peephole, ind_rnn, antisymmetric, rg_lru, s_lstm]
WRITTEN_AGAIN = {"rnn": rnn, "lstm": lstm, "gru": gru}


def random_cell(seed):
    """Up to three states. Weights are shared, and a state may be handed on as it is, ignored, or a constant."""

    def formulas(x, states, w):
        rng, made = np.random.default_rng(seed), [*states, w.W_0 @ x, w.b_0]

        def pick():
            return made[rng.integers(len(made))]

        def weight(letter):
            return w[f"{letter}_{rng.integers(3)}"]

        moves = [
            lambda: pick() + weight("W") @ x,
            lambda: weight("U") @ pick(),
            lambda: weight("U").T @ pick() - pick(),
            lambda: weight("p") * pick() + weight("b"),
            lambda: sigmoid(pick()) * pick(),
            lambda: tanh(pick() * pick()),
            lambda: pick() / (1 + pick() ** 2),
            lambda: relu(pick() + weight("k")),
            lambda: np.minimum(pick(), 0.3) - abs(pick() + weight("k")),
            lambda: np.sqrt(softplus(pick())) * np.exp(-sigmoid(pick())),
            lambda: np.log(2 + tanh(pick())) ** 1.5,
        ]
        for _ in range(rng.integers(3, 14)):
            made.append(moves[rng.integers(len(moves))]())
        return tanh(sum(made[-3:]) + w.W_0 @ x), *(0.5 if rng.random() < 0.1 else pick() for _ in states[1:])

    steps = [
        lambda x, h, w: formulas(x, [h], w),
        lambda x, h, c, w: formulas(x, [h, c], w),
        lambda x, h, c, n, w: formulas(x, [h, c, n], w),
    ]
    return custom_cell(steps[seed % 3])


INVENTED = {kind.name: kind for kind in FROM_PAPERS} | {f"random{seed}": random_cell(seed) for seed in range(24)}
