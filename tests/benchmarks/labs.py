"""Every lesson's first result and its slowest control, and the stepper on usual and ten-times text."""

import statistics

from benchmarks.startup import STOPWATCH
from browser.support import chromium
from browser.support.lab import DIST, LESSONS, visit, wait_ready
from browser.support.server import Host

MOVES = 12

# Moves each slider of the page through its range, and times each move until its figure has settled and been painted.
SLIDE = """async (moves) => {
  const task = () => new Promise((done) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = done;
    port2.postMessage(null);
  });
  const settled = async (slot) => {
    do await task();
    while (slot.querySelector(".figure[data-state=running]"));
  };
  const timings = [];
  for (const slider of document.querySelectorAll(".figure input[type=range]:enabled")) {
    if (!slider.isConnected) continue;
    slider.scrollIntoView({ block: "center" });
    const slot = slider.closest(".figure-slot");
    const [min, max, start] = [+slider.min, +slider.max, slider.value];
    const move = (value) => {
      slider.value = value;
      slider.dispatchEvent(new Event("input", { bubbles: true }));
      return settled(slot);
    };
    const times = [];
    for (let n = 1; n <= moves; n++) {
      await new Promise((done) => setTimeout(done, 60));
      const began = performance.now();
      await move(min + ((max - min) * n) / moves);
      await new Promise(requestAnimationFrame);
      await task();
      times.push(performance.now() - began);
    }
    await move(start);
    await settled(document);
    const name = slider.name || slider.dataset.testid || slider.labels[0].innerText.split("\\n")[0];
    timings.push([`${slot.dataset.figure}: ${name}`, times]);
  }
  return timings;
}"""


def slowest_control(page):
    for _ in range(2):
        page.evaluate("for (const f of document.querySelectorAll('main details:not(.export-menu)')) f.open = true")
        page.wait_for_timeout(300)
        page.wait_for_function("!document.querySelector('.figure[data-state=running]')")
    timings = page.evaluate(SLIDE, MOVES)
    if not timings:
        return {}
    name, times = max(timings, key=lambda timing: statistics.median(timing[1]))
    return {"slowest_control": name, "control_ms": round(statistics.median(times)), "worst_ms": round(max(times))}


def run(playwright):
    cases = {route: f"#/{route}?lang=en" for route in LESSONS}
    cases["lstm, 200 characters"] = "#/lstm?lang=en&text=" + "Key+7+opens+the+lab." * 10
    cases["lstm, 200 characters, 3 units"] = cases["lstm, 200 characters"] + "&units=3"
    rows = []
    with Host(DIST / "site") as host, chromium.launch(playwright) as browser:
        for case, route in cases.items():
            with browser.new_page(viewport={"width": 1366, "height": 768}) as page:
                page.add_init_script(STOPWATCH)
                page.goto(host.url + route, wait_until="commit")
                wait_ready(page)
                cold = page.evaluate("readyAt")
                page.wait_for_timeout(3000)  # the rest of the runtime arrives, as it would while a student reads
                visit(page, "#/licences")
                began = page.evaluate("window.readyAt = undefined, performance.now()")
                visit(page, route)
                warm = page.evaluate("window.readyAt ?? performance.now()") - began
                rows.append({"lab": case, "cold_ms": round(cold), "warm_ms": round(warm), **slowest_control(page)})
    return rows
