"""Race many seeds in the browser's Python, for the figures in docs/lessons.md and in lesson 7.

    python3 tools/race_survey.py [DISTANCE:START:PLACE ...]

It prints a summary and updates the tests' race_survey.json: the step at which each seed passed, or null.
A run ends once it passes. The default survey takes about three minutes.
"""

import json
import sys
from pathlib import Path
from statistics import median

SEEDS = range(1, 21)
RECORD = Path("/repo/tests/unit/course/race/race_survey.json")  # Pyodide sees the checkout as /repo
LESSON_CLAIMS = ("40:uniform:anywhere", "40:keras:anywhere", "5:uniform:anywhere", "40:keras:first")


def survey(request: str) -> None:
    from gatelab.cells import CELLS
    from gatelab.course.race.lab import passing_step
    from gatelab.jobs import finish

    distance, start, place = request.split(":")
    rules = {"distance": int(distance), "place": place, "starts": dict.fromkeys(CELLS, start)}
    for cell in CELLS:
        steps = [finish(passing_step(cell, rules | {"seed": seed}, 600)) for seed in SEEDS]
        passed = [step for step in steps if step]
        soon = f", median step {median(passed):g}, last {max(passed)}" if passed else ""
        print(f"{request}, {cell}: {len(passed)} of {len(SEEDS)}{soon}", flush=True)
        record = json.loads(RECORD.read_text()) | {f"{request}:{cell}": steps}
        lines = (f'  "{name}": {json.dumps(by_seed)}' for name, by_seed in sorted(record.items()))
        RECORD.write_text("{\n" + ",\n".join(lines) + "\n}\n")


if sys.platform == "emscripten":
    for request in sys.argv[1:] or LESSON_CLAIMS:
        survey(request)
else:
    sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "py"))
    from bundler import runtime, tools

    tools.install_node_packages()
    tools.run_in_pyodide(
        "run the survey", str(Path(__file__).resolve()), *sys.argv[1:], runtime=runtime.compiled_dependencies()
    )
