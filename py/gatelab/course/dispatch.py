"""The Python end of the bridge: JSON calls come in, and JSON replies go out."""

import gc
import importlib.util
import json
import sys
import time
import traceback
from collections import deque
from collections.abc import Callable, Generator, Mapping
from functools import partial
from types import ModuleType
from typing import Any

from gatelab.course.bridge import CALLS, report_now
from gatelab.course.later import LaterFiles, PartNeeded
from gatelab.errors import Refusal
from gatelab.jobs import spread
from gatelab.json_text import parse_json

# These answer before the whole runtime has arrived. The build keeps for them the modules that their `rehearse` loads.
CORE_LABS = ("stepper", "lstm", "basics", "rnn", "why")
SLICE_SECONDS = 0.04


def load_lab(lab: str) -> ModuleType:
    """A lab is imported on first use, so that start-up pays only for the open one."""
    folder, _, module = lab.partition(".")
    package = "lessons." if importlib.util.find_spec(f"gatelab.course.lessons.{folder}") else ""
    return importlib.import_module(f"gatelab.course.{package}{folder}.{module or 'lab'}")


def _plain(value: Any) -> object:
    return value.tolist()  # NumPy's arrays and numbers


def _absent(error: BaseException) -> str:
    """The module or file that was not there, if that is the error."""
    if isinstance(error, FileNotFoundError):
        return str(error.filename)
    return error.name if isinstance(error, PartNeeded) else ""


class Dispatcher:
    """Runs calls, and jobs a slice at a time. Every call ends in one `result`, `refusal`, `missing` or `crash`."""

    def __init__(self, post: Callable[[int, str], None], later: str = "{}") -> None:
        """`later` is the build's list of the files that are still to come, as JSON."""
        self.later = LaterFiles(json.loads(later))
        sys.meta_path.append(self.later)
        gc.freeze()
        gc.enable()  # the runtime starts with it off
        self.post = post
        self.encode = json.JSONEncoder(allow_nan=False, default=_plain).encode
        self.jobs: dict[int, Generator[object, None, object]] = {}
        self.files: dict[str, bytes] = {}
        self.sharers: dict[int, Callable[[Any], object]] = {}
        self.inboxes: dict[int, deque[dict[str, Any]]] = {}

    def begin(
        self, call: int, name: str, arguments: str, attachments: Mapping[str, memoryview | None], helps: bool = False
    ) -> bool:
        """Start a call. True means that it is a job, which `advance` carries on.

        `attachments` are files to hold under a handle, or None for each to drop. Any later call may name a held one.
        With `helps`, the job does only the runs that another worker's same job hands it.
        """
        try:
            for handle, data in attachments.items():
                self.files.pop(handle, None)
                if data is not None:
                    self.files[handle] = bytes(data)
            load_lab(name.rpartition(".")[0])
            outcome = CALLS[name](**parse_json(arguments, self.named_file))
            if isinstance(outcome, Generator):
                self.jobs[call] = outcome
                self.sharers[call] = partial(self.share, call, helps, time.perf_counter())
                return True
            self.reply(call, result=outcome)
        except (Exception, PartNeeded) as error:
            self.fail(call, error)
        return False

    def named_file(self, fields: dict[str, Any]) -> object:
        handle = fields.get("$file")
        return self.files.get(handle, fields) if isinstance(handle, str) else fields

    def share(self, call: int, helps: bool, began: float, jobs: Any) -> object:
        """Only a call's first list of runs is spread, since any other lies inside one of its runs."""
        from gatelab.course.sharing import shared  # here, since the page starts without it

        if call in self.inboxes:
            return jobs
        inbox = self.inboxes[call] = deque()
        return shared(jobs, lambda told: self.reply(call, sharing=told), inbox, helps, time.perf_counter() - began)

    def tell(self, call: int, message: str) -> None:
        if call in self.inboxes:
            self.inboxes[call].append(json.loads(message))

    def advance(self, call: int) -> bool:
        """Run a job for one slice. True means that there is more to do."""
        progress: list[object] = []
        report_now.set(lambda item: self.reply(call, progress=[item]))
        sharing = spread.set(self.sharers[call])
        deadline = time.perf_counter() + SLICE_SECONDS
        try:
            try:
                while not progress or time.perf_counter() < deadline:
                    progress.append(next(self.jobs[call]))
                return True
            finally:
                spread.reset(sharing)
                self.reply(call, progress=[item for item in progress if item is not None])
        except StopIteration as end:
            return self.finish(call, end.value)
        except (Exception, PartNeeded) as error:
            self.fail(call, error)
            return False

    def finish(self, call: int, result: object) -> bool:
        self.stop(call)
        try:
            self.reply(call, result=result)
        except (Exception, PartNeeded) as error:
            self.fail(call, error)
        return False

    def stop(self, call: int) -> None:
        for by_call in (self.jobs, self.sharers, self.inboxes):
            by_call.pop(call, None)

    def reply(self, call: int, **message: object) -> None:
        self.post(call, self.encode(message))

    def fail(self, call: int, error: BaseException) -> None:
        self.stop(call)
        if isinstance(error, Refusal):
            self.reply(call, refusal={"code": error.code, "values": error.values})
        elif (name := _absent(error)) in self.later.part_of:
            self.reply(call, missing=self.later.part_of[name], name=name)
        else:
            self.reply(call, crash="".join(traceback.format_exception(error)))
