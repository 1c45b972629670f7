"""The numbers of this lesson's worksheet. Its words are in worksheet.toml."""

from gatelab import GRU, LSTM
from gatelab.course.questions.by_hand import (
    agrees,
    columns,
    draw_weights,
    in_table,
    table_sigmoid,
    table_tanh,
    weighted_sum,
)
from gatelab.course.questions.one_unit import step_of
from gatelab.course.questions.random_generator import RandomGenerator
from gatelab.course.questions.wording import Values, rounded


def numbers(rng: RandomGenerator) -> Values | None:
    weights, x, h_prev = draw_weights(rng, "zrh"), rng.whole(1, 2), rng.pick((0.5, -0.5))
    weights["U_h"] = rng.pick((-2, -1, 1, 2))
    a_z, a_r = weighted_sum(weights, "z", x, h_prev), weighted_sum(weights, "r", x, h_prev)
    z, r = table_sigmoid(a_z), table_sigmoid(a_r)
    used = rounded(r * h_prev)
    a_h = weighted_sum(weights, "h", x, used)
    if a_z == a_r or not all(map(in_table, (a_z, a_r, a_h))):
        return None
    candidate = table_tanh(a_h)
    kept, added = rounded((1 - z) * h_prev), rounded(z * candidate)
    hand = {"z": z, "r": r, "candidate": candidate, "h": rounded(kept + added)}
    if not agrees(hand, step_of("gru", x, (h_prev,), **weights)):
        return None
    D, H = rng.whole(2, 5), rng.whole(3, 10)
    given = {"x": x, "h_prev": h_prev, "sets": ["z", "r", "h̃"], **columns(weights, "zrh"), "D": D, "H": H}
    steps = {"a_z": a_z, "a_r": a_r, "a_h": a_h, "used": used, "kept": kept, "added": added, "f": 1 - z}
    counts = {"gru_count": GRU.parameter_count(D, H), "lstm_count": LSTM.parameter_count(D, H)}
    return {**given, **weights, **steps, **hand, **counts}
