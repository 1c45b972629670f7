"""What a rubric makes of the levels that a teacher chose."""

from gatelab.course.notebook.assignment import Rubric


def _offered(rubric: Rubric) -> list[dict[str, float]]:
    """Each criterion's points by level. The cells that a removed level leaves behind count for nothing."""
    names = [level["name"] for level in rubric["levels"]]
    return [{name: one["cells"][name]["points"] for name in names} for one in rubric["criteria"]]


def points_of(rubric: Rubric, levels: dict[str, str]) -> list[float | None]:
    """Each criterion's, or None while it has no level."""
    chosen = (levels.get(one["name"], "") for one in rubric["criteria"])
    return [points.get(level) for points, level in zip(_offered(rubric), chosen, strict=True)]


def _summed(rubric: Rubric, points: list[float]) -> float:
    return max(rubric["base"], round(sum(points), 6))


def total_of(rubric: Rubric, levels: dict[str, str]) -> float | None:
    """None until every criterion has a level."""
    points = [one for one in points_of(rubric, levels) if one is not None]
    return _summed(rubric, points) if 0 < len(points) == len(rubric["criteria"]) else None


def full_marks(rubric: Rubric) -> float:
    return _summed(rubric, [max(points.values(), default=0) for points in _offered(rubric)])
