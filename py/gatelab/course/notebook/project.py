"""The forecast lab once saved a project file of its own. It opens as the notebook entries that hold the same work."""

import base64
from typing import Any

from gatelab.stored import conforms, opened, part, require

VERSION = 2


def notebook_of_project(document: dict[str, Any]) -> dict[str, Any]:
    """A notebook file of version 1, still to be checked as one. A model is checked when it is used."""
    opened(document, "project", VERSION)
    project: dict[str, Any] = {"experiments": [], "predicted": {}} | document  # version 1 had neither
    notebook: dict[str, Any] = {"format": "gatelab-notebook", "version": 1, "stored": {}, "shelved": {}}
    for name in ("notes", "predicted"):
        with part(name):
            require(conforms(project[name], dict[str, str]))
            if words := {key: text for key, text in project[name].items() if text or name == "predicted"}:
                notebook["stored"][f"forecast-{name}"] = _entry(words)
    with part("files"):
        for key, text in project["files"].items():
            base64.b64decode(text, validate=True)
            notebook["shelved"][f"forecast-file/{key}"] = {"version": 1, "data": {"$bytes": text}, "keep": "data"}
    for name, kind in {"runs": "run", "experiments": "experiment", "focus": "focus"}.items():
        with part(name):
            items = {"": project[name]} if name == "focus" else {item["id"]: item for item in project[name]}
            for key, item in items.items():
                require(item["file"] in project["files"] if item["source"]["kind"] == "file" else item["file"] == "")
                notebook["shelved"][f"forecast-{kind}/{key}"] = _entry(item)
    return notebook


def _entry(data: object) -> dict[str, object]:
    return {"version": 1, "data": data, "keep": "personal"}
