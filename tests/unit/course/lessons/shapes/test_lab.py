"""What lesson 8 says of a run must be true of its losses."""

import pytest

from gatelab.course.lessons.shapes.lab import overfitted


@pytest.mark.parametrize(
    ("training", "test", "expected"),
    [
        ([None, 2.0, 1.0], [3.0, 2.2, 2.6], True),
        ([None, 2.0, 1.0], [3.0, 2.2, 2.3], False),  # a wobble
        ([None, 2.0, 2.5], [3.0, 2.2, 2.8], False),  # both rise, so training itself has gone wrong
        ([None, 2.0], [3.0, 3.5], True),
        ([None], [3.0], False),
    ],
)
def test_overfitting_needs_a_falling_training_loss(training, test, expected):
    points = [{"training_loss": [own], "test_loss": [other]} for own, other in zip(training, test, strict=True)]
    assert overfitted(points) == expected
