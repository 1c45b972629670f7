"""The numbers of this lesson's worksheet. Its words are in worksheet.toml."""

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
    weights, x, h_prev, c_prev = draw_weights(rng, "fico"), rng.whole(1, 2), 0.5, rng.pick((0.8, 1.2, 1.5, 2))
    sums = {f"a_{suffix}": weighted_sum(weights, suffix, x, h_prev) for suffix in "fico"}
    f, i, o = (table_sigmoid(sums[f"a_{gate}"]) for gate in "fio")
    candidate = table_tanh(sums["a_c"])
    kept, added = rounded(f * c_prev), rounded(i * candidate)
    c = rounded(kept + added)
    if len({*sums.values(), c}) < 5 or not all(map(in_table, [*sums.values(), c])):
        return None
    hand = {"f": f, "i": i, "o": o, "candidate": candidate, "c": c, "tanh_c": table_tanh(c)}
    hand["h"] = rounded(o * hand["tanh_c"])
    if not agrees(hand, step_of("lstm", x, (h_prev, c_prev), **weights)):
        return None
    given = {"x": x, "h_prev": h_prev, "c_prev": c_prev, "sets": ["f", "i", "c̃", "o"], **columns(weights, "fico")}
    return {**given, **weights, **sums, **hand, "kept": kept, "added": added, "percent": 100 * f}
