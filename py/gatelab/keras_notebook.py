"""Keras 3 notebooks from templates. `tests/oracles/` runs them in real Keras.

In a template, "%% kind" starts a cell. A line that starts with "+name|" is kept only for a model with that feature, and
one with "-name|" only without it; marks may follow each other. $name is a blank, and «name» is from
messages/notebook.toml.
"""

import base64
import io
import json
import re
from pathlib import Path
from typing import Any

import numpy as np

from gatelab.messages import Language, word

LINE_CHARACTERS = 2000
LAYERS = {"rnn": "SimpleRNN", "lstm": "LSTM", "gru": "GRU"}
SETS = {"rnn": [""], "lstm": ["_i", "_f", "_c", "_o"], "gru": ["_z", "_r", "_h"]}  # in Keras's order
# Colab and Jupyter each have their own way to fold a cell.
FOLDED = {"cellView": "form", "jupyter": {"source_hidden": True}}


def _packed(arrays: dict[str, Any]) -> str:
    """The arrays as a compressed .npz in base64. It holds numbers only, so loading it unpickles nothing."""
    file = io.BytesIO()
    np.savez_compressed(file, **arrays)
    text = base64.b64encode(file.getvalue()).decode()
    return "\n".join(text[start : start + LINE_CHARACTERS] for start in range(0, len(text), LINE_CHARACTERS))


def _literal(value: object) -> str:
    """Users' text enters the notebook only so, as a string literal. Colab would take `#@…` even there for a form."""
    return repr(value).replace("#", r"\x23")


def written(
    file: Path, cell: str, values: dict[str, Any], arrays: dict[str, Any], features: dict[str, bool], language: Language
) -> str:
    """The text of an .ipynb file, from the template in `file`. The blanks are `values`, $sets, $layer and $packed."""
    blanks = {name: _literal(value) for name, value in (values | {"sets": SETS[cell]}).items()}
    blanks, features = blanks | {"layer": LAYERS[cell], "packed": _packed(arrays)}, features | {"gru": cell == "gru"}

    def chosen(line: re.Match[str]) -> str:
        wanted = all(features[mark[1:]] == (mark[0] == "+") for mark in line["marks"].split("|")[:-1])
        return line["rest"] if wanted else ""

    def filled(blank: re.Match[str]) -> str:
        return blanks[blank["value"]] if blank["value"] else word(f"notebook.{blank['words']}", {}, language)

    template = file.read_text(encoding="utf-8")
    template = re.sub(r"^(?P<marks>(?:[+-]\w+\|)+)(?P<rest>.*\n)", chosen, template, flags=re.MULTILINE)
    _, *pieces = re.split(r"^%% (\w+)\n", template, flags=re.MULTILINE)
    cells = []
    for number, (kind, text) in enumerate(zip(pieces[::2], pieces[1::2], strict=True)):
        # One pass, after the cells are cut: nothing that is filled in is ever read as template.
        source = re.sub(r"\$(?P<value>\w+)|«(?P<words>\w+)»", filled, text.strip()).splitlines(keepends=True)
        words = {"id": f"cell-{number}", "cell_type": "markdown", "metadata": {}, "source": source}
        code = {"cell_type": "code", "metadata": FOLDED if kind == "folded" else {}}
        cells.append(words if kind == "markdown" else {**words, **code, "execution_count": None, "outputs": []})
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    document = {"nbformat": 4, "nbformat_minor": 5, "metadata": {"kernelspec": kernel}, "cells": cells}
    return json.dumps(document, ensure_ascii=False, indent=1) + "\n"
