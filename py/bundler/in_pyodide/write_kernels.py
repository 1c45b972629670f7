"""Trace every cell, and write the kernels as WebAssembly text."""

import sys
from pathlib import Path

from bundler.kernels.module import kernels_text
from gatelab.cells import CELLS

Path(sys.argv[1]).write_text(kernels_text(CELLS.values()), encoding="utf-8")
