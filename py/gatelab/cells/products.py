"""Matrix products, where training spends most of its time.

Each is what `@` computes. The browser's NumPy has no BLAS, and there einsum along long unbroken rows is up to twice
as fast as `@`, even after the copy that lines the rows up.
"""

import sys

import numpy as np

from gatelab.cells.maths import Array

HAS_BLAS = sys.platform != "emscripten"
SHORT_ROW = 16  # up to here, einsum costs more to set up than it saves


def dot(U: Array, h: Array) -> Array:
    """U @ h, for one matrix U or a stack of them."""
    product: Array
    if HAS_BLAS or SHORT_ROW // 2 < len(h) <= SHORT_ROW:
        product = U @ h
    elif len(h) <= SHORT_ROW and h.shape[1] > len(h):
        product = np.einsum("...k,kj->...j", U, np.ascontiguousarray(h))
    else:
        product = np.einsum("...k,jk->...j", np.ascontiguousarray(U), np.ascontiguousarray(h.T))
    return product


def dot_back(U: Array, da: Array) -> Array:
    """The gradient of h, given that of a = U @ h: Uᵀ @ da, added up over a stack."""
    return dot(U.reshape(-1, U.shape[-1]).T, da.reshape(-1, da.shape[-1]))
