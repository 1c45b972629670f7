"""Lesson 7, and through it the life of a training job: live curves, pause, stop, leaving and stale results."""

import json
import re

import pytest
from playwright.sync_api import expect

from browser.support.lab import value, visit, wait_lab, wait_ready

CELLS = ("rnn", "lstm", "gru")
QUICK = "#/memory?distance=5&steps=300"
ENDLESS = "#/memory?distance=100&steps=3000"

# Notes what the real worker sends, without changing it.
LISTEN = """() => {
  if (window.heard) return;
  window.heard = [];
  const note = ({ data }) => data.json?.startsWith('{"progress"') && heard.push(data.id);
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (...message) {
    this.addEventListener("message", note);
    return post.apply(this, message);
  };
}"""


def listening(page, route):
    page.evaluate(LISTEN)
    visit(page, "#/licences")
    visit(page, route)
    wait_lab(page, "idle")
    return page


def progress(page):
    return page.get_by_test_id("lab").locator("progress").evaluate("bar => bar.value")


def begin(page):
    page.get_by_test_id("train").click()
    page.wait_for_function("document.querySelector('.job-controls progress').value > 0")


def further_slices(page):
    """The slices of work that the worker still reports after it has answered a later call."""
    sentence, heard = page.locator('[data-figure="ask"] .race-sentence'), []
    for _ in range(4):  # a live job gets a slice between any two calls
        before = sentence.text_content()
        page.locator('input[name="fillers"]').press("ArrowRight")
        expect(sentence).not_to_have_text(before)
        heard.append(page.evaluate("heard.length"))
    return heard[-1] - heard[0]


def race(page, button="train"):
    """Waits for this race, though the lab is still done from the one before."""
    page.get_by_test_id("lab").evaluate(
        "lab => new MutationObserver(() => (lab.began ||= lab.dataset.state === 'running'))"
        ".observe(Object.assign(lab, { began: false }), { attributeFilter: ['data-state'] })"
    )
    page.get_by_test_id(button).click()
    page.wait_for_function("document.querySelector('[data-testid=lab]').began")
    wait_lab(page)


def test_a_race_adds_to_the_tally_and_its_networks_answer(shared_page):
    page = shared_page
    visit(page, "#/memory?distance=5&steps=100")
    wait_lab(page, "idle")
    assert all(value(page, f"accuracy-{cell}") < 0.7 for cell in CELLS)
    expect(page.locator('[data-figure="ask"]')).to_contain_text("아직 학습하지 않은")

    race(page)
    for cell in ("lstm", "gru"):
        assert value(page, f"accuracy-{cell}") > 0.95
        expect(page.get_by_test_id(f"answer-{cell}")).to_contain_text(re.compile("싫다는 뜻.*%✓"))
    page.get_by_role("radio", name="진심인데").press("Space")
    expect(page.get_by_test_id("answer-lstm")).to_contain_text(re.compile("좋다는 뜻.*%✓"))
    page.get_by_text("학습한 게이트 열어 보기").click()
    expect(page.get_by_test_id("tape")).to_contain_text("진심인데")
    expect(page.locator('select[name="unit"] option')).to_have_count(16)

    page.get_by_text("군말을 하나씩 고르기").click()
    page.get_by_test_id("palette").get_by_text("영화").click()
    expect(page.locator('[data-figure="ask"] .notice')).to_contain_text("이 문장의 거리는 6입니다")
    page.get_by_test_id("sentence").get_by_role("button").first.click()
    expect(page.locator('[data-figure="ask"] .notice')).to_have_count(0)

    race(page)  # the same seed counts once
    expect(page.get_by_test_id("passed-lstm")).to_have_attribute("data-value", "1")
    race(page, "survey")
    page.reload()
    expect(page.get_by_test_id("passed-lstm")).to_have_attribute("data-value", "10")
    expect(page.locator(".race-dots.tone-lstm circle")).to_have_count(10)
    dots = page.locator(".race-dots.tone-lstm circle").evaluate_all("all => all.map((dot) => dot.outerHTML)")
    assert len(set(dots)) == 10  # equal results do not hide one another
    expect(page.locator('[data-figure="ask"]')).to_contain_text("거리 5, 시드 1")
    expect(page.get_by_test_id("commentary")).to_contain_text("통과했")


@pytest.mark.wide
def test_a_tally_under_the_old_rules_stays_apart(new_page, host):
    data = {"40,600,orthogonal,chrono,chrono": {"3": {"rnn": None, "lstm": 120, "gru": 300}}}
    page = new_page(shared=True)
    page.add_init_script(f"localStorage['gatelab::race-tallies'] = '{json.dumps({'version': 1, 'data': data})}'")
    page.goto(host.url + "#/memory")
    page.get_by_test_id("resume").click()
    page.get_by_text("예전 규칙으로 쌓은 전적").click()
    expect(page.get_by_test_id("old-tally").get_by_test_id("passed-gru")).to_have_attribute("data-value", "1")
    assert value(page, "passed-rnn") == 0  # and there is no second one, in the new tally


@pytest.mark.wide
def test_a_race_in_another_tab_leaves_this_ones_result_and_networks(open_site):
    page = open_site(QUICK)
    race(page)
    other = page.context.new_page()
    other.goto(page.url + "&seed=2")
    wait_ready(other)
    race(other)
    expect(page.get_by_test_id("passed-lstm")).to_have_attribute("data-value", "2")
    for _ in range(2):
        expect(page.locator('[data-figure="ask"]')).to_contain_text("거리 5, 시드 1")
        expect(page.get_by_test_id("commentary")).to_contain_text("통과했")
        page.reload()


AS_THE_OLD_LAST_RACE = """() => new Promise((done) => {
  indexedDB.open("gatelab").onsuccess = ({ target }) => {
    const store = target.result.transaction("shelf", "readwrite").objectStore("shelf");
    store.transaction.oncomplete = () => done(target.result.close());
    store.getAll().onsuccess = ({ target }) => {
      const race = target.result.find(({ key }) => key.includes("race/"));
      store.delete(race.key);
      race.data.rules = { distance: 5, seed: 1, starts: { rnn: "orthogonal", lstm: "chrono", gru: "chrono" } };
      store.put({ ...race, key: race.key.replace(/race\\/.*/, "race/last") });
    };
  };
})"""


@pytest.mark.wide
def test_the_networks_of_a_race_under_the_old_rules_still_answer(open_site):
    page = open_site(QUICK)
    race(page)
    expect(page.locator('[data-figure="ask"]')).to_contain_text("거리 5, 시드 1")
    page.evaluate(AS_THE_OLD_LAST_RACE)
    page.reload()
    expect(page.locator('[data-figure="ask"]')).to_contain_text("예전 규칙의 대결")
    expect(page.get_by_test_id("answer-lstm")).to_contain_text("확신 100%✓")


def test_pause_resume_and_stop(shared_page):
    page = listening(shared_page, ENDLESS)
    begin(page)
    assert further_slices(page) > 0
    page.get_by_test_id("pause").click()
    assert further_slices(page) == 0
    paused_at = progress(page)

    page.get_by_test_id("pause").click()
    page.wait_for_function("at => document.querySelector('.job-controls progress').value > at", arg=paused_at)
    page.get_by_test_id("stop").click()
    wait_lab(page, "idle")
    assert further_slices(page) == 0
    assert paused_at < progress(page) < 1  # the curves stay
    expect(page.get_by_test_id("passed-lstm")).to_have_count(0)  # and an unfinished race does not count


@pytest.mark.wide
def test_leaving_the_lesson_ends_the_race(shared_page):
    page = listening(shared_page, ENDLESS)
    begin(page)
    visit(page, "#/lstm")
    visit(page, ENDLESS)
    assert further_slices(page) == 0
    wait_lab(page, "idle")


@pytest.mark.wide
def test_an_older_race_never_overwrites_a_newer_one(open_site):
    page = listening(open_site(), ENDLESS)
    begin(page)
    older = page.evaluate("heard.at(-1)")
    visit(page, QUICK)
    wait_lab(page, "idle")
    assert progress(page) == 0
    race(page)
    assert older not in page.evaluate("heard.slice(-3)")
    expect(page.locator('[data-figure="ask"]')).to_contain_text("거리 5, 시드 1")
    assert value(page, "accuracy-lstm") > 0.95
