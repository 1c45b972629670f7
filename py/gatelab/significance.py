"""Is a difference real? Paired tests on the losses of two methods over the same samples, whatever those are."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

Losses = NDArray[np.float64]  # (runs, samples): a row for each seed. A method without seeds may give (samples,)
Answer = Literal["better", "worse", "too_close", "too_few"]

LEVEL = 0.05  # two-sided, so luck alone says "better" one time in forty
FEWEST_SAMPLES = 5
ENOUGH_SAMPLES = 10  # independent ones, below which finding no difference says little
LEAST_GAP = 0.01  # of the larger loss: a smaller gap is a tie, however steady
WIDE_GAP = 0.2


class Difference(NamedTuple):
    answer: Answer
    p: float | None  # how often luck alone gives a gap so large, either way. None if there is no test


def difference(ours: Losses, theirs: Losses, overlap: int | None = None, level: float = LEVEL) -> Difference:
    """Whether our losses are smaller than theirs by more than other samples or other seeds would make them.

    `overlap` is None for independent samples. For samples in time order it is how many neighbours share their luck
    by construction, such as a forecast's horizon, and the test is Diebold and Mariano's.
    """
    both = np.atleast_2d(ours), np.atleast_2d(theirs)
    size = max(float(losses.mean()) for losses in both) or 1.0
    gains = (both[1].mean(axis=0) - both[0].mean(axis=0)) / size
    count, gain = len(gains), float(gains.mean())
    if count < max(FEWEST_SAMPLES, (overlap or 1) + 2):
        return Difference("too_few", None)
    # Each source of luck, as its variance and its degrees of freedom.
    sources = [(float(gains.var(ddof=1)) / count, count - 1.0) if overlap is None else _in_time(gains, overlap)]
    sources += [
        (float(np.var(runs.mean(axis=1) / size, ddof=1)) / len(runs), len(runs) - 1) for runs in both if len(runs) > 1
    ]
    variance = sum(part for part, _ in sources)
    if variance > 1e-24:
        freedom = variance**2 / sum(part**2 / degrees for part, degrees in sources)  # Welch and Satterthwaite
        p = student_tails(gain / math.sqrt(variance), freedom)
    else:
        p = float(abs(gain) < LEAST_GAP)
    if p < level and abs(gain) >= LEAST_GAP:
        return Difference("better" if gain > 0 else "worse", p)
    lacking = count / (overlap or 1) < ENOUGH_SAMPLES or abs(gain) > WIDE_GAP
    return Difference("too_few" if lacking and abs(gain) >= LEAST_GAP else "too_close", p)


def beats_all(chosen: int, losses: Sequence[Losses], overlap: int | None = None) -> bool:
    """Whether one method, chosen on other samples than these, is really better than each of the rest."""
    others = [theirs for index, theirs in enumerate(losses) if index != chosen]
    return bool(others) and all(difference(losses[chosen], theirs, overlap).answer == "better" for theirs in others)


def seeds_from(first: int, count: int) -> list[int]:
    return [(first + turn) % 2**31 for turn in range(count)]


def spread_of(scores: Sequence[float] | Losses) -> float | None:
    """The standard deviation over seeds: exactly 0 for equal scores, and None for a single one."""
    return float(np.std(np.subtract(scores, scores[0]), ddof=1)) if len(scores) > 1 else None


def student_tails(t: float, freedom: float) -> float:
    """P(|T| > |t|) for Student's T. With t = √freedom · tan θ, the density of θ is cos θ to the power freedom − 1."""

    def area(start: float) -> float:
        end = min(math.pi / 2, start + 10 / math.sqrt(freedom))
        angles = start + (end - start) * (np.arange(400) + 0.5) / 400
        return float(np.mean(np.cos(angles) ** (freedom - 1))) * (end - start)

    return min(area(math.atan(abs(t) / math.sqrt(freedom))) / area(0), 1.0)


def _in_time(gains: Losses, overlap: int) -> tuple[float, float]:
    """The variance of the mean of dependent gains, with the correction of Harvey, Leybourne and Newbold (1997)."""
    count, centred = len(gains), gains - gains.mean()
    reach = min(max(overlap, round(count ** (1 / 3))), count - 1)
    covariances = np.array([centred[lag:] @ centred[: count - lag] for lag in range(reach)]) / count
    # The plain sum can be negative, and misses luck that lasts beyond the overlap. Bartlett's weights do neither.
    plain = 2 * covariances[:overlap].sum() - covariances[0]
    tapered = 2 * covariances @ (1 - np.arange(reach) / reach) - covariances[0]
    correction = (count + 1 - 2 * overlap + overlap * (overlap - 1) / count) / count
    # Luck may also fade slowly, over more lags than can be measured. The nearest lags then tell how slowly.
    likeness = min(*covariances[:overlap], centred[overlap:] @ centred[:-overlap] / count) / (covariances[0] or 1)
    span = _lasting(max(float(likeness), 0) ** (1 / overlap), count)
    lasting = covariances[0] * span * count / max(count - span, 1)
    variance = float(max(plain / correction, tapered / correction, lasting)) / count
    return variance, max((count - 1) / max(overlap, 2 * span - 1), 2)


def _lasting(likeness: float, count: int) -> float:
    """How many samples are worth one independent one, if their autocorrelation fades by `likeness` at each lag."""
    rho = min(likeness + (1 + 3 * likeness) / count, 0.97)  # a short series looks less alike than it is
    return min((1 + rho) / (1 - rho), count / 3)
