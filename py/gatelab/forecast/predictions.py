"""The test forecasts and the forecast beyond the end, as a CSV file for Excel."""

import csv
import io
from collections.abc import Sequence

from gatelab.forecast.evaluation import defined
from gatelab.forecast.run import Result
from gatelab.forecast.summary import future_points, future_rows, short_times
from gatelab.messages import Finding, Language, word


def predictions_csv(result: Result, language: Language, about: Sequence[Finding] = ()) -> str:
    """The text starts with a byte order mark, without which Excel garbles Hangul. `about` is `story.qualifiers`."""

    def label(name: str) -> str:
        # Every heading begins with our own words, so a column named "=cmd()" cannot become a formula.
        return word(f"forecast.label_{name}", {"name": subject}, language)

    series, test = result.problem.periods.series, result.test
    subject = " · ".join([series.name, *(word(part["code"], part["values"], language) for part in about)])
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(map(label, ["time", "period", "actual", *test.forecasts, "low", "high"]))
    period = label("test")
    columns = [map(defined, column.tolist()) for column in (test.actual, *test.forecasts.values())]
    for time, *values in zip(short_times(series, test.rows), *columns, strict=True):
        writer.writerow([time, period, *values, "", ""])
    period = label("future")
    for time, point in zip(short_times(series, future_rows(result)), future_points(result), strict=True):
        forecasts = map({"network": point["value"], "trend_season": point["baseline"]}.get, test.forecasts)
        writer.writerow([time, period, "", *forecasts, point["low"], point["high"]])
    return "\ufeff" + text.getvalue()
