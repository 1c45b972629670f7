"""Recordings that are one example each, such as a stroke or a wave of the hand."""

from dataclasses import replace
from itertools import pairwise

import numpy as np

from gatelab.cells import Array
from gatelab.classify.examples import GESTURES, Floats, Form, Recordings

STEPS: dict[Form, int] = {"strokes": 24, "motion": 32, "rows": 100}
CLOSED = 0.45  # of a stroke's size: ends that lie nearer than this meet


def resampled(points: Floats, steps: int, form: Form) -> Floats:
    """A stroke at equal distances in a square of its own, so size, place and speed vanish. The rest at equal times."""
    points = points[~np.isnan(points).any(axis=1)]
    if not len(points):
        return np.full((steps, points.shape[1]), np.nan)
    along = np.arange(len(points), dtype=np.float64)
    if form == "strokes":
        points = centred(points[None])[0]
        along = np.concatenate([[0], np.hypot(*np.diff(points, axis=0).T).cumsum()])
    elif (width := len(points) // steps) > 1:  # each step is the mean of the readings that it stands for
        sums = np.vstack([np.zeros(points.shape[1]), points.cumsum(axis=0)])
        points, along = (sums[width:] - sums[:-width]) / width, along[: len(points) - width + 1]
    wanted = np.linspace(0, along[-1], steps)
    return np.stack([np.interp(wanted, along, channel) for channel in points.T], axis=1)


def centred(strokes: Array) -> Array:
    """Each of (N, T, 2) with its longer side from −1 to 1."""
    least, most = strokes.min(axis=1, keepdims=True), strokes.max(axis=1, keepdims=True)
    size = (most - least).max(axis=2, keepdims=True)
    return np.asarray((2 * strokes - least - most) / np.where(size > 0, size, 1))


def evened(recordings: Recordings, steps: int | None) -> tuple[Recordings, int | None]:
    """Whole recordings with one number of steps, and that number. A log stays as it is."""
    if recordings.form == "log":
        return recordings, steps
    bounds, form = recordings.bounds, recordings.form
    steps = steps or (max(2, min(STEPS[form], int(np.diff(bounds).max()))) if form == "rows" else STEPS[form])
    values = [resampled(recordings.values[start:end], steps, form) for start, end in pairwise(bounds.tolist())]
    first = np.repeat(bounds[:-1], steps)
    even = replace(
        recordings,
        values=np.concatenate(values),
        bounds=np.arange(len(bounds)) * steps,
        labels=recordings.labels[first],
        lines=recordings.lines[first],
        groups=None if recordings.groups is None else recordings.groups[first],
    )
    return even, steps


def varied(examples: Array, form: Form, rng: np.random.Generator) -> Array:
    """(N, T, channels) as the same hand might do them again, so that a few examples go a long way."""
    count, steps, channels = examples.shape
    if form not in GESTURES:
        return examples
    along = np.linspace(0, 1, steps)
    if form == "motion":
        times = rng.uniform(-0.2, 0.2, (count, 1)) + 0.5 + (along - 0.5) * rng.uniform(0.8, 1.2, (count, 1))
        moved = _at(examples, times.clip(0, 1) * (steps - 1))
        middle = moved.mean(axis=1, keepdims=True)
        tilt = rng.normal(0, 0.7, middle.shape)  # or it learns how the sensor was held in these few recordings
        again = middle + tilt + (moved - middle) * rng.uniform(0.7, 1.3, (count, 1, 1))
        return np.asarray(again, np.float32)
    # A loop may begin anywhere and overshoot. Half keep their start, in case that is what sets a class apart.
    closed = np.hypot(*(examples[:, 0] - examples[:, -1]).T) < CLOSED * np.ptp(examples, axis=1).max(axis=1)
    start = np.where(closed & (rng.random(count) < 0.6), rng.random(count), rng.uniform(0, 0.08, count))
    span = np.where(closed, rng.uniform(0.8, 1.2, count), rng.uniform(0.85, 1, count) - start)
    moved = _at(examples, (start[:, None] + span[:, None] * along) * (steps - 1))
    turn = rng.normal(0, 0.15, (count, 1, 1)) * np.array([[0, 1], [-1, 0]])
    bent = np.eye(channels) + turn + rng.normal(0, 0.1, (count, channels, channels))
    again = moved[..., :1] * bent[:, None, 0] + moved[..., 1:] * bent[:, None, 1]
    return np.asarray(2 * centred(again) + rng.normal(0, 0.04, again.shape), np.float32)


def _at(examples: Array, times: Array) -> Array:
    """Between steps, and round again past the last."""
    before, rows, steps = times.astype(np.intp), np.arange(len(examples))[:, None], examples.shape[1]
    share = (times - before)[..., None]
    return np.asarray(examples[rows, before % steps] * (1 - share) + examples[rows, (before + 1) % steps] * share)
