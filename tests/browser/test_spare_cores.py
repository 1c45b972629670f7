"""A long job's independent runs are spread over further workers, with the same results as on one."""

import pytest
from playwright.sync_api import expect

from browser.support.forecast import press, tab, train
from browser.support.lab import wait_ready

LINK = "#/workbench?lang=en&sample=co2&units=4&steps=100&seeds=2&sizes=4,8&transform=alone"
MACHINE = """Object.defineProperty(navigator, "hardwareConcurrency", {{ value: {} }});
Object.defineProperty(navigator, "deviceMemory", {{ value: {} }});"""
# Whether help is worth asking for, and whether it comes in time, depend on the computer's speed. So the leader's clock
# runs fast, and with `waits` it stands still from each request until a helper is heard from, if one is left.
LEADER = """(waits) => {
  const [now, post, hear] = [performance.now.bind(performance), self.postMessage, self.onmessage];
  performance.now = () => 1000 * now();
  Object.assign(self, { wanted: 0, outcomes: 0, gone: 0 });
  self.postMessage = (message) => {
    const { sharing } = JSON.parse(message.json ?? "{}");
    if (sharing?.wanted) wanted++;
    const asks = sharing?.wanted || sharing?.runs?.length;
    if (waits && asks && !gone) hear({ data: { type: "pause", id: message.id } });
    post(message);
  };
  self.onmessage = ({ data }) => {
    hear({ data });
    if (data.type !== "tell") return;
    if (JSON.parse(data.json).outcome) outcomes++;
    if (JSON.parse(data.json).gone) gone++;
    hear({ data: { type: "resume", id: data.id } });
  };
}"""
FAIL_AFTER_ONE_RUN = """() => {
  const post = self.postMessage;
  self.postMessage = (message) => {
    post(message);
    if (!message.json?.includes('"outcome"')) return;
    self.postMessage = () => {};
    setTimeout(() => { throw new RangeError("out of memory") });
  };
}"""


def compared(page):
    press(page, "compare")
    expect(page.get_by_test_id("experiment-verdict")).to_have_attribute("data-done", "12")
    return page.get_by_test_id("experiment").text_content()


@pytest.mark.wide
def test_helpers_keep_to_the_memory_budget_change_no_result_and_may_fail(new_page, host):
    results = []
    for cores, gigabytes, workers in [(8, 2, 1), (2, 8, 2)]:
        page = new_page()
        page.add_init_script(MACHINE.format(cores, gigabytes))
        page.goto(host.url + LINK)
        wait_ready(page)
        train(page)
        (leader,) = page.workers
        leader.evaluate(LEADER, workers > 1)
        tab(page, "compare")
        results.append(compared(page))
        assert (len(page.workers), leader.evaluate("[wanted, outcomes > 0]")) == (workers, [1, workers > 1])

    leader.evaluate("outcomes = gone = 0")
    page.workers[1].evaluate(FAIL_AFTER_ONE_RUN)
    assert results == [compared(page)] * 2
    assert leader.evaluate("[outcomes, gone]") == [1, 1]
    page.errors.clear()
