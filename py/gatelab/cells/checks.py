"""Turn what a caller gives into arrays, or refuse it with the reason."""

import numpy as np

from gatelab.cells.maths import Array
from gatelab.errors import Refusal

LARGEST_WEIGHT: dict[type, float] = {np.float64: 1e300, np.float32: 1e30}  # leaves room to add up a row of U


def finite_array(name: str, given: object) -> Array:
    """A float64 copy of `given`, which must be a rectangular block of finite numbers."""
    try:
        if np.iscomplexobj(given):  # type: ignore[arg-type]
            raise TypeError
        array = np.array(given, dtype=np.float64)
    except (TypeError, ValueError, OverflowError):
        raise Refusal("cell.not_numbers", name=name) from None
    if not np.isfinite(array).all():
        raise Refusal("cell.not_finite", name=name)
    return array


def check_shape(name: str, array: Array, expected: tuple[int | str, ...]) -> None:
    """Refuse any other shape. A letter in `expected` stands for any size."""
    fits = array.ndim == len(expected)
    for axis, size in enumerate(expected):
        fits = fits and (isinstance(size, str) or size == array.shape[axis])
    if not fits:
        raise Refusal("cell.shape", name=name, expected=str(expected).replace("'", ""), found=str(array.shape))


def check_names(given: list[str], expected: list[str]) -> None:
    if missing := [name for name in expected if name not in given]:
        raise Refusal("cell.missing_weights", names=", ".join(missing))
    if unknown := [name for name in given if name not in expected]:
        raise Refusal("cell.unknown_weights", names=", ".join(unknown))


def weight_array(name: str, given: object, shape: tuple[int | str, ...], dtype: type = np.float64) -> Array:
    array = finite_array(name, given)
    check_shape(name, array, shape)
    if array.size == 0:
        raise Refusal("cell.empty_weight", name=name)
    if np.abs(array).max() > LARGEST_WEIGHT[dtype]:
        raise Refusal("cell.weight_too_large", name=name, limit=f"{LARGEST_WEIGHT[dtype]:g}")
    return array
