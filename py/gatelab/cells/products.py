"""Matrix products, where training spends most of its time.

Each is what `@` computes. The browser's NumPy has no BLAS, and there einsum along long unbroken rows is up to twice
as fast as `@`, even after the copy that lines the rows up.
"""

import sys

from numpy import ascontiguousarray as unbroken
from numpy._core.multiarray import c_einsum  # np.einsum less its Python wrapper, which costs a fifth of a small product

from gatelab.cells.maths import Array

HAS_BLAS = sys.platform != "emscripten"


def dot(U: Array, h: Array) -> Array:
    """U @ h, for one matrix U or a stack of them."""
    product: Array
    if HAS_BLAS:
        product = U @ h
    elif len(h) < h.shape[1]:  # the result has the longest rows
        product = c_einsum("...k,kj->...j", U, unbroken(h))
    else:
        product = c_einsum("...k,jk->...j", unbroken(U), unbroken(h.T))
    return product


def dot_back(U: Array, da: Array) -> Array:
    """The gradient of h, given that of a = U @ h: Uᵀ @ da, added up over a stack."""
    return dot(U.reshape(-1, U.shape[2]).T, da.reshape(-1, da.shape[2]))
