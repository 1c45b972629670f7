"""Lesson 1 shows what Python computes, and answers to the hand."""

import pytest
from playwright.sync_api import expect

from browser.support.lab import open_folds, settle, value, visit
from gatelab.course.lessons.basics import lab as basics
from unit.course.lessons.basics.test_lab import CHAIN, DESCENT, NEURON, chain, output


@pytest.fixture
def page(shared_page):
    visit(shared_page, "#/basics")
    open_folds(shared_page)
    return shared_page


def loss(settings):
    return pytest.approx(basics.descend(**settings)["path"][-1]["loss"])


def test_the_neuron_follows_a_drag_past_the_edge(page):
    assert value(page, "output-y") == pytest.approx(output(NEURON))
    page.get_by_test_id("lab").locator(".handle").hover()
    height = page.get_by_test_id("lab").locator(".handle").bounding_box()["y"]
    page.mouse.down()
    page.mouse.move(5, height, steps=3)
    page.mouse.up()
    page.get_by_role("radio", name="tanh").check()
    settle(page)
    assert value(page, "output-y") == pytest.approx(output(NEURON, x=-3, activation="tanh"))


def test_squashing_and_valves(page):
    page.locator("input[name=a]").fill("-2")
    page.locator("input[name=gate3]").fill("0.4")
    settle(page)
    for name, graph in basics.squash(-2).items():
        assert value(page, name) == pytest.approx(graph["y"])
    assert [value(page, f"passed-{place}") for place in (1, 2, 3)] == basics.gate([1, 0.5, 0.4])["passed"]


def test_a_step_downhill(page):
    assert value(page, "loss") == loss(DESCENT)
    page.get_by_test_id("descend").click()
    settle(page)
    assert value(page, "loss") == loss(DESCENT | {"steps": 1})


def test_the_chain(page):
    assert value(page, "product") == pytest.approx(chain(**CHAIN)["product"])


def test_the_names_of_the_axes_stay_inside_their_plots(page):
    expect(page.locator(".basics-chain svg")).to_have_count(3)
    spills = page.locator(".plot.basics-plot text").evaluate_all(
        """(texts) => texts.map((text) => {
            const [own, plot] = [text, text.ownerSVGElement].map((one) => one.getBoundingClientRect());
            return Math.max(plot.left - own.left, own.right - plot.right);
        })"""
    )
    assert max(spills) < 1
