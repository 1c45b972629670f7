"""The test forecasts and the forecast beyond the end, as a CSV file for Excel."""

import csv
import io

from gatelab.forecast.run import Result
from gatelab.forecast.summary import future_rows, times_of
from gatelab.messages import Language, word


def predictions_csv(result: Result, language: Language) -> str:
    """The text starts with a byte order mark, without which Excel garbles Hangul."""

    def label(name: str) -> str:
        # Every heading begins with our own words, so a column named "=cmd()" cannot become a formula.
        return word(f"forecast.label_{name}", {"name": series.name}, language)

    def times(rows: list[str]) -> list[str]:
        return [time.replace("T", " ") for time in rows]  # the form that Excel reads as a time

    series, test, future = result.problem.periods.series, result.test, result.future
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(map(label, ["time", "period", "actual", *test.forecasts, "low", "high"]))
    period = label("test")
    columns = [column.tolist() for column in (test.actual, *test.forecasts.values())]
    for time, *values in zip(times(times_of(series, test.rows)), *columns, strict=True):
        writer.writerow([time, period, *values, "", ""])
    blanks = [""] * (len(test.forecasts) - 1)
    columns = [column.tolist() for column in (future.values, future.low, future.high)]
    for time, value, *band in zip(times(times_of(series, future_rows(result))), *columns, strict=True):
        writer.writerow([time, label("future"), "", value, *blanks, *band])
    return "\ufeff" + text.getvalue()
