"""What a rubric makes of the levels that a teacher chose."""

from gatelab.course.notebook.assignment import Rubric


def points_of(rubric: Rubric, levels: dict[str, str]) -> list[float | None]:
    """Each criterion's, or None while it has no level."""
    cells = (one["cells"].get(levels.get(one["name"], "")) for one in rubric["criteria"])
    return [cell["points"] if cell else None for cell in cells]


def _summed(rubric: Rubric, points: list[float]) -> float:
    return max(rubric["base"], round(sum(points), 6))


def total_of(rubric: Rubric, levels: dict[str, str]) -> float | None:
    """None until every criterion has a level."""
    points = [one for one in points_of(rubric, levels) if one is not None]
    return _summed(rubric, points) if 0 < len(points) == len(rubric["criteria"]) else None


def full_marks(rubric: Rubric) -> float:
    return _summed(
        rubric, [max((cell["points"] for cell in one["cells"].values()), default=0) for one in rubric["criteria"]]
    )
