"""Circles as a hand might draw them, in both directions."""

import numpy as np

from gatelab.classify.reading.actions import Action, Gestures, Points


def circle(rng: np.random.Generator, direction: int) -> Points:
    """On a screen y runs down, so direction 1 is clockwise."""
    speeds = 1 + 0.5 * np.sin(np.linspace(0, rng.uniform(2, 9), rng.integers(20, 60)) + rng.uniform(0, 7))
    angles = rng.uniform(0, 2 * np.pi) + direction * 2 * np.pi * rng.uniform(0.92, 1.1) * speeds.cumsum() / speeds.sum()
    radius = rng.uniform(30, 110) * (1 + 0.06 * np.sin(rng.uniform(1.5, 3) * angles + rng.uniform(0, 7)))
    points = np.stack([np.cos(angles), np.sin(angles)], axis=1) * radius[:, None] * rng.uniform(0.85, 1.15, 2)
    drawn: Points = (points + rng.uniform(130, 190, 2)).round(1).tolist()
    return drawn


def circles(count: int, seed: int = 0, names: tuple[str, str] = ("↻", "↺")) -> Gestures:
    rng = np.random.default_rng(seed)
    pairs = zip(names, (1, -1), strict=True)
    actions = [
        Action(name=name, recordings=[circle(rng, direction) for _ in range(count)]) for name, direction in pairs
    ]
    return Gestures(form="strokes", actions=actions)
