"""No lesson outgrows a class period."""

import pytest

from browser.support.lab import LESSONS
from browser.support.size import LIMITS, size_of


@pytest.mark.parametrize("route", LESSONS)
def test_a_lesson_is_within_its_limits(shared_page, route):
    size = size_of(shared_page, route)
    assert {name: count for name, count in size.items() if count > LIMITS[name]} == {}, size
