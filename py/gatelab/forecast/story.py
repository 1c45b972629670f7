"""A run in at most three sentences: the answer, the network's part in it, and how far to rely on it."""

from collections.abc import Mapping
from typing import Any, TypedDict

import numpy as np

from gatelab.cells.custom import cell_title
from gatelab.forecast.asking import Figure, figure_of_rows
from gatelab.forecast.findings import finding, times
from gatelab.forecast.run import Result
from gatelab.messages import Finding, Language, word
from gatelab.preparation import preparation_in, steps_of
from gatelab.significance import Answer

# Any of these matters more than a verdict, the first most.
WARNINGS = ("diverged", "other_months", "other_take", "no_year", "future_gap", "band_poor")
SEASONS: dict[tuple[int, ...], str] = {
    (3, 4, 5): "spring",
    (6, 7, 8): "summer",
    (9, 10, 11): "autumn",
    (1, 2, 12): "winter",
}
LABELLED = ("method", "unit")  # values that name a `label_…` message


class TestAtDistance(TypedDict):
    """The test, as near to the distance asked about as it looked, against the baseline that validation chose there."""

    lead: int
    answer: Answer
    method: str
    network_mae: float
    simple_mae: float
    finding: Finding


def answer(result: Result, asked: Figure | None = None) -> Figure | None:
    """With no question, the forecast as far ahead as the test looked."""
    lead = min(result.problem.horizon, len(result.future.leads))
    if asked or lead == 0:
        return asked
    return figure_of_rows(result, np.array([len(result.problem.periods.values) - 1 + lead]))


def story(result: Result, asked: Figure | None = None) -> list[Finding]:
    figure = answer(result, asked)
    lead = figure["lead"] if figure else result.problem.horizon
    found = {one["code"]: one for one in (*result.findings, *result.future_findings)}
    if figure and figure["low"] is None:
        found.pop("forecast.band_poor", None)  # the answer has no band to doubt
    warning = next((found[code] for name in WARNINGS if (code := f"forecast.{name}") in found), None)
    return [
        *([figure["finding"]] if figure else []),
        _network_part(result, lead),
        warning or tested(result, asked)["finding"],
    ]


def tested(result: Result, asked: Figure | None = None) -> TestAtDistance:
    lead = _nearest(list(result.distances), asked["lead"] if asked else result.problem.horizon)
    at = result.distances[lead]
    method = at.best("trend_season")  # which is part of the model, and so no rival here
    judged, both = at.against(method), ~np.isnan(at.test[method])
    told: dict[str, Any] = {"lead": lead, "unit": _unit(result), "method": method}
    return TestAtDistance(
        lead=lead,
        answer=judged["answer"],
        method=method,
        network_mae=float(at.test["network"][both].mean()),
        simple_mae=float(at.test[method][both].mean()),
        finding=finding("tested_flat", **told)
        if judged["ratio"] is None
        else finding(f"tested_{judged['answer'].removeprefix('too_')}", **told, ratio=times(judged["ratio"])),
    )


def worded(found: Finding, language: Language) -> str:
    values = found["values"]
    labels = {name: word(f"forecast.label_{values[name]}", {}, language) for name in LABELLED if name in values}
    for name in ("first", "last") if "dating" in values else ():
        labels[name] = word(f"forecast.time_{values['dating']}", {"time": values[name]}, language)
    return word(found["code"], values | labels, language)


def qualifiers(choices: Mapping[str, Any]) -> list[Finding]:
    """What a column's name leaves unsaid: whose values these are, of which months, and how they were grouped."""
    steps = preparation_in(choices)
    parts = [finding("about_place", name=name) for name in choices.get("where", {}).values()]
    for step in steps_of(steps):
        if "months" in step["keys"] and (season := SEASONS.get(tuple(steps["months"]))):
            parts.append(finding(f"about_{season}"))
        elif {"stations", "months", "every"} & set(step["keys"]):
            parts.append(Finding(code=step["code"], values=step["values"]))
    joined = choices.get("joined", {}).get("where", {}).values() if "join" in steps else ()
    return parts + [finding("about_joined", name=name) for name in joined]


def _network_part(result: Result, lead: int) -> Finding:
    model = result.model
    told: dict[str, Any] = {"cell": cell_title(model.settings.cell), "unit": _unit(result), "reach": model.reach}
    shaped = [k for k in result.distances if model.shapes(k)]
    used = bool(model.shapes(lead)) and (result.future.network_reach > 0 or not result.future.band)
    if model.trend_season is None:
        if model.reach and not used:
            return finding("part_alone_near", **told)
        return finding("part_alone" if result.learned else "untrained_alone", **told)
    if not shaped:
        return finding("part_none", **told)
    shown = _nearest(shaped, lead) if used else shaped[0]
    ratio = result.distances[shown].against("trend_season")["ratio"]
    name = "part_used" if used else "part_near" if lead > model.reach else "part_elsewhere"
    return finding(name, **told, lead=shown, ratio=times(1 if ratio is None else ratio))


def _nearest(leads: list[int], lead: int) -> int:
    return min(leads, key=lambda other: abs(other - lead))


def _unit(result: Result) -> str:
    return f"unit_{result.problem.periods.series.step}"
