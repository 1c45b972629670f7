"""The workshop's switches: an LSTM with parts taken out, tied or added, as the Python that a student would type."""

from collections.abc import Collection
from typing import Literal, get_args

Switch = Literal["no_forget", "no_input", "no_output", "coupled", "peephole", "no_U", "no_tanh"]

HEAD = "from gatelab import custom_cell, sigmoid, tanh\n\n@custom_cell\n"
# An LSTM with these switches is the minGRU of Feng et al. (2024), whose z is 1 − f. It is shown as they write it.
MIN_GRU_SWITCHES = {"coupled", "no_output", "no_U", "no_tanh"}
MIN_GRU = """def min_gru(x, h, w):
    z = sigmoid(w.W_z @ x + w.b_z)
    candidate = w.W_h @ x + w.b_h
    h = (1 - z) * h + z * candidate
    return h
"""


def in_effect(switches: Collection[Switch]) -> list[Switch]:
    """Only gates that are there can be tied, or look at c."""
    idle = {"coupled"} if {"no_forget", "no_input"} & {*switches} else set()
    idle |= {"peephole"} if {"no_forget", "no_input", "no_output"} <= {*switches} else set()
    return [switch for switch in get_args(Switch) if switch in switches and switch not in idle]


def source(switches: Collection[Switch]) -> str:
    on = in_effect(switches)
    if {*on} == MIN_GRU_SWITCHES:
        return HEAD + MIN_GRU

    def total(suffix: str) -> str:
        recurrent = "" if "no_U" in on else f" + w.U_{suffix} @ h"
        peephole = f" + w.p_{suffix} * c" if "peephole" in on and suffix != "c" else ""
        return f"w.W_{suffix} @ x{recurrent}{peephole} + w.b_{suffix}"

    def squashed(value: str) -> str:
        return value if "no_tanh" in on else f"tanh({value})"

    f, i, o = (f"no_{gate}" not in on for gate in ("forget", "input", "output"))
    lines = [
        f and f"f = sigmoid({total('f')})",
        i and ("i = 1 - f" if "coupled" in on else f"i = sigmoid({total('i')})"),
        f"candidate = {squashed(total('c'))}",
        f"c = {'f * ' * f}c + {'i * ' * i}candidate",
        o and f"o = sigmoid({total('o')})",
        f"h = {'o * ' * o}{squashed('c')}",
        "return h, c",
    ]
    name = "_".join(switch[:4] if len(on) > 3 else switch for switch in on) or "my_lstm"
    return f"{HEAD}def {name}(x, h, c, w):\n" + "".join(f"    {line}\n" for line in lines if line)
