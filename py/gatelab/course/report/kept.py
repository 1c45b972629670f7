"""A notebook's reports. Each is kept as figures and facts alone, and takes its words from the notes when it is read."""

from collections.abc import Mapping
from contextlib import suppress
from copy import deepcopy
from typing import Any, TypedDict

from gatelab.course.notebook.file import NotebookFile
from gatelab.course.report.lab import Report, RunOutcome, WrittenBlock, check
from gatelab.errors import Refusal
from gatelab.messages import word

COMPARISON_KINDS = {"forecast": "forecast-experiment", "classify": "classify-comparison"}


class LabFacts(TypedDict):
    """What a teacher sees beside the rubric. `outcome` is that of the run that the report is about.

    `gain` is the share of the simple method's error that the network removed. It is negative if the network was worse.
    """

    lab: str
    runs: int
    comparisons: int
    outcome: RunOutcome | None
    gain: float | None


def filled(notebook: NotebookFile) -> dict[str, Report]:
    """Each lab's report as it is shown and handed in. One that cannot be drawn is left out."""
    reports, student = {}, _texts(notebook, "student")
    for lab, kept in _shelf(notebook, "report").items():
        with suppress(Refusal):
            report, notes = deepcopy(check(kept)), _texts(notebook, f"{lab}-notes")
            name = " ".join(filter(None, (student.get("number"), student.get("name")))) or notes.get("author")
            if name:  # version 1 kept the name before the date
                report["byline"] = f"{name} · {report['byline'].rpartition(' · ')[2]}"
            for block in (block for section in report["sections"] for block in section["blocks"]):
                if block["kind"] == "written":
                    _fill(block, notes, report)
            reports[lab] = report
    return reports


def lab_facts(notebook: NotebookFile) -> list[LabFacts]:
    """One for each lab that was used. A hand-in without data may lack runs, so the report's own count stands too."""
    reports, found = filled(notebook), []
    for lab, kind in COMPARISON_KINDS.items():
        about = reports[lab].get("about") if lab in reports else None
        runs = max(len(_shelf(notebook, f"{lab}-run")), about["runs_made"] if about else 0)
        comparisons, outcome = len(_shelf(notebook, kind)), about["outcome"] if about else None
        if runs or comparisons or lab in reports:
            found.append(LabFacts(lab=lab, runs=runs, comparisons=comparisons, outcome=outcome, gain=_gain(outcome)))
    return found


def _gain(outcome: RunOutcome | None) -> float | None:
    if outcome is None:
        return None
    network, simple = (
        1 - score if outcome["higher_is_better"] else score for score in (outcome["network"], outcome["simple"])
    )
    return 1 - network / simple if simple > 1e-12 else None


def _fill(block: WrittenBlock, notes: Mapping[str, str], report: Report) -> None:
    text = notes.get(block["name"], block["text"])
    if report["version"] > 1 and block["text"]:
        block["draft"] = block["text"]
    if text != block["text"]:
        block.pop("remark", None)  # version 1 kept a remark on the words of that time
    block["text"] = text
    if "first" in block and (text.strip() or block["first"].strip()):
        first = block["first"].strip()
        when = "after" if not first else "before" if first == text.strip() else "changed"
        block["remark"] = word(f"workbench.predicted_{when}", {"first": first}, report["language"])


def _shelf(notebook: NotebookFile, kind: str) -> dict[str, Any]:
    names = (name.partition("/") for name in notebook["shelved"])
    return {key: notebook["shelved"][f"{own}/{key}"]["data"] for own, slash, key in names if slash and own == kind}


def _texts(notebook: NotebookFile, name: str) -> dict[str, str]:
    """Half of a surrogate pair, which a browser allows, can be written to no file."""
    data = notebook["stored"][name]["data"] if name in notebook["stored"] else None
    fields = data.items() if isinstance(data, dict) else []
    return {key: text.encode(errors="replace").decode() for key, text in fields if isinstance(text, str)}
