"""What the prose states of each prediction is what Python computes, in both languages."""

import inspect
import re
from functools import cache

import pytest

from gatelab.course.lessons import ROUTES
from gatelab.course.quiz import predictions
from gatelab.jobs import finish
from unit.course.lessons.prompts import LESSONS

LANGUAGES = ("ko", "en")
BLOCK = re.compile(r"^::predict (\S+)\n(.*?)^::reason (\S+)\n(.*?)^::end$", re.MULTILINE | re.DOTALL)


def written(route, language):
    prose = (LESSONS / language / f"{route}.md").read_text("utf-8")
    return {
        f"{route}.{name}": (re.findall(r"^::option (\S+)", ask, re.MULTILINE), stated, reason)
        for name, ask, stated, reason in BLOCK.findall(prose)
    }


IDS = [id for route in ROUTES for id in written(route, "ko")]


def trains(id):
    return inspect.isgeneratorfunction(predictions.find(id).experiment)


@cache
def outcome(id, language):
    if language == "en" and "language" not in inspect.signature(predictions.find(id).experiment).parameters:
        return outcome(id, "ko")
    return finish(predictions.run(id, language))


@pytest.mark.parametrize("route", sorted({id.partition(".")[0] for id in IDS}))
def test_the_prose_asks_each_of_pythons_predictions_alike_in_both_languages(route):
    korean, english = ({id: parts[0] for id, parts in written(route, language).items()} for language in LANGUAGES)
    assert list(korean.items()) == list(english.items())
    assert korean.keys() == predictions.of_lesson(route).keys()


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("id", [pytest.param(id, marks=[pytest.mark.pyodide_only] if trains(id) else []) for id in IDS])
def test_the_stated_answer_is_the_computed_one(id, language):
    options, stated, reason = written(id.partition(".")[0], language)[id]
    found = outcome(id, language)
    if options:
        assert found.actual == stated
        assert stated in options
    else:
        assert round(found.actual, len(stated.partition(".")[2])) == float(stated.replace("−", "-"))
    assert set(re.findall(r"(?<![\]\w}^])\{(\w+)\}", re.sub(r"\$.*?\$", "", reason))) <= found.values.keys()
