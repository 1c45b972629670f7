"""A long job's independent runs are spread over further workers, with the same results as on one."""

import pytest
from playwright.sync_api import expect

from browser.support.forecast import tab, train
from browser.support.lab import wait_lab, wait_ready

LONG = "#/workbench?lang=en&sample=co2&units=32&window=24&seeds=4&sizes=24,32&transform=alone"
MACHINE = """Object.defineProperty(navigator, "hardwareConcurrency", {{ value: {} }});
Object.defineProperty(navigator, "deviceMemory", {{ value: {} }});
window.outcomes = 0;
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message) {{
  if (message.type === "tell" && message.json.includes('"outcome"')) outcomes++;
  return post.call(this, message);
}};"""


def compared(page):
    page.get_by_test_id("compare").click()
    expect(page.get_by_test_id("experiment-verdict")).to_have_attribute("data-done", "24", timeout=300_000)
    wait_lab(page)
    return page.get_by_test_id("experiment").text_content()


@pytest.mark.wide
def test_helpers_keep_to_the_memory_budget_change_no_result_and_may_fail(new_page, host):
    results = []
    for cores, gigabytes, workers in [(8, 2, 1), (2, 8, 2)]:
        page = new_page()
        page.add_init_script(MACHINE.format(cores, gigabytes))
        page.goto(host.url + LONG)
        wait_ready(page)
        train(page)
        assert len(page.workers) == 1
        tab(page, "compare")
        results.append(compared(page))
        assert (len(page.workers), page.evaluate("outcomes > 0")) == (workers, workers > 1)

    page.get_by_test_id("compare").click()
    before = page.evaluate("outcomes")
    page.wait_for_function(f"outcomes > {before}")
    page.workers[1].evaluate("setTimeout(() => { throw new RangeError('out of memory') })")
    expect(page.get_by_test_id("lab")).to_have_attribute("data-state", "done", timeout=300_000)
    page.errors.clear()
    assert results == [page.get_by_test_id("experiment").text_content()] * 2
