"""The few array operations that every cell is made of."""

from typing import Any

import numpy as np

Array = np.ndarray[Any, np.dtype[Any]]


@np.errstate(over="ignore")  # exp overflows to inf for a very negative a, and 1 / inf is the right answer: 0
def sigmoid(a: Any) -> Array:
    """σ(a) = 1 / (1 + e^−a), from 0 to 1."""
    opening: Array = 1 / (1 + np.exp(np.negative(a)))
    return opening


def relu(a: Any) -> Any:
    return np.maximum(a, 0)


def softplus(a: Any) -> Any:
    """log(1 + eᵃ), a smooth ReLU that is always positive."""
    return np.logaddexp(0, a)


@np.errstate(over="ignore", invalid="ignore")
def huge_product(W: Array, x: Array) -> Array:
    """W @ x for any finite numbers. A sum too large to hold becomes an infinity of the right sign, never NaN."""
    plain = W @ x
    shrink = 2.0**-600
    return np.where(np.isfinite(plain), plain, (W * shrink) @ (x * shrink) / shrink / shrink)
