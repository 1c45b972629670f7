"""Lesson 2."""

from gatelab.course.lessons.series import lab as series
from gatelab.course.questions.kinds import Goal, Number, Settings
from gatelab.course.questions.random_generator import RandomGenerator
from gatelab.course.questions.wording import Values


def window(rng: RandomGenerator) -> Number:
    length, clue = rng.whole(14, 30), rng.whole(3, 6)
    needed = len(range(clue, length + 1))
    mistakes = {"one_short": needed - 1, "from_start": clue, "all": length}
    return Number({"length": length, "clue": clue}, needed, mistakes, "whole")


def season(rng: RandomGenerator) -> Goal:
    period = 2 * rng.whole(3, 12)

    def measure(settings: Settings) -> tuple[str, Values]:
        lag = settings["lag"]
        found = series.seasons("generated", lag, period, 0)["autocorrelations"][lag]
        return "right" if found <= -0.9 else "alike" if found >= 0.5 else "other", {"lag": lag, "found": found}

    start = {"data": "generated", "period": period, "noise": 0, "lag": 0}
    return Goal({"period": period}, "season", start, {"lag": period // 2}, measure, ("data", "period", "noise"))
