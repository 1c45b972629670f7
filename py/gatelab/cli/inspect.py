"""Show what is understood of a data file."""

import argparse
import json
import sys

from gatelab.cli.reading import add_reading_options, open_reader
from gatelab.cli.terminal import aligned, explain
from gatelab.cli.training import print_notes
from gatelab.messages import Language, word
from gatelab.preparation import steps_of
from gatelab.tables import Reader
from gatelab.tables.choices import listed
from gatelab.tables.notes import unusable_columns
from gatelab.tables.summary import first_rows, summarize


def add_options(parser: argparse.ArgumentParser) -> None:
    add_reading_options(parser)
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")


def run(options: argparse.Namespace) -> None:
    reader = open_reader(options)
    print(json.dumps(summarize(reader), indent=2) if options.json else _report(reader, options.lang), flush=True)
    print_notes(reader, options.lang)
    if question := reader.own.blanks_question:  # counting can do without the answer; training cannot
        print(f"* {explain(question, options.lang)}", file=sys.stderr)


def _report(reader: Reader, language: Language) -> str:
    summary, series, own = summarize(reader), reader.prepared.series, reader.own
    steps = [word(step["code"], step["values"], language) for step in steps_of(series.preparation)]
    unusable = [word(note["code"], note["values"], language) for note in unusable_columns(own)]
    facts: dict[str, object] = {
        "sheet": own.sheet,
        "time_column": " + ".join(own.time_names) or None,
        "value_column": summary["value_column"],
        "inputs": listed(summary["inputs"]) or None,
        "numeric": listed([own.table.names[place] for place in own.numeric]),
        "categories": listed([name for name, use in own.uses.items() if use == "category"]) or None,
        "unusable": "; ".join(unusable) or None,
        "steps": " → ".join(steps) or None,
        "span": own.clock and f"{summary['first_time']} – {summary['last_time']}",
        "step": own.clock and word(f"table.step_{summary['step']}", {}, language),
    }
    facts |= {name: figure for name, figure in summary.items() if isinstance(figure, int | float) and name != "sum"}
    lines = [
        [word(f"table.label_{name}", {}, language), _shown(fact)] for name, fact in facts.items() if fact is not None
    ]
    preview = [[time, *map(_shown, values)] for time, values in first_rows(series)]
    return f"{aligned(lines)}\n\n{aligned([['', *series.columns], *preview])}"


def _shown(fact: object) -> str:
    return f"{fact:,.12g}" if isinstance(fact, int | float) else "-" if fact is None else str(fact)
