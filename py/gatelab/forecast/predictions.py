"""The test forecasts and the forecast beyond the end, as a CSV file for Excel."""

import csv
import io

from gatelab.forecast.run import Result
from gatelab.forecast.summary import future_points, times_of
from gatelab.messages import Language, word


def predictions_csv(result: Result, language: Language) -> str:
    """The text starts with a byte order mark, without which Excel garbles Hangul."""

    def label(name: str) -> str:
        # Every heading begins with our own words, so a column named "=cmd()" cannot become a formula.
        return word(f"forecast.label_{name}", {"name": series.name}, language)

    def times(rows: list[str]) -> list[str]:
        return [time.replace("T", " ") for time in rows]  # the form that Excel reads as a time

    series, test = result.problem.periods.series, result.test
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(map(label, ["time", "period", "actual", *test.forecasts, "low", "high"]))
    period = label("test")
    columns = [column.tolist() for column in (test.actual, *test.forecasts.values())]
    for time, *values in zip(times(times_of(series, test.rows)), *columns, strict=True):
        writer.writerow([time, period, *values, "", ""])
    period = label("future")
    for point in future_points(result):
        forecasts = map({"network": point["value"], "trend_season": point["baseline"]}.get, test.forecasts)
        writer.writerow([*times([point["time"]]), period, "", *forecasts, point["low"], point["high"]])
    return "\ufeff" + text.getvalue()
