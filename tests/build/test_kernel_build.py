"""A kernel follows its cell's formulas, whatever they are."""

import runpy
from pathlib import Path

import pytest

from bundler import runtime, tools
from bundler.cache import cached
from bundler.kernels.build import TRACED, assemble
from bundler.kernels.module import kernels_text
from bundler.paths import LIBRARY
from gatelab.cells import CELLS, RNN
from gatelab.cells.rnn import RNNStep

CHANGED_CELLS = Path(__file__).with_name("changed_cells.py")


def test_a_changed_formula_and_a_new_cell_get_kernels_that_equal_their_numpy(capfd):
    text = kernels_text(runpy.run_path(str(CHANGED_CELLS))["KINDS"])

    def make(folder):
        (folder / "kernels.wat").write_text(text, encoding="utf-8")
        assemble(folder / "kernels.wat")

    (module,) = cached("changed-kernels", [text.encode()], make).glob("*.so")
    tools.run_in_pyodide("check the kernels", str(CHANGED_CELLS), module, runtime=runtime.compiled_dependencies())
    assert "SigmoidRNN agrees\nResetAfter agrees" in capfd.readouterr().out


def test_editing_any_cell_makes_the_build_trace_again():
    assert {LIBRARY / "cells" / f"{name}.py" for name in CELLS} <= set(TRACED)


def test_a_cell_that_the_tracer_would_get_wrong_stops_the_build():
    class Transposed(RNN):
        def step(self, Wx, state):
            return RNNStep(Wx[0] + self.U[0].T @ state[0])

    with pytest.raises(ValueError, match="Transposed must"):
        kernels_text([Transposed])
