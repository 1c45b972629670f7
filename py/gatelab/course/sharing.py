"""Spreads a job's independent runs over several workers.

Every worker makes the same call, and so comes to the same list of runs. The first worker leads: it hands out runs by
their index, and takes the outcomes in order. It never waits, so a helper that is slow or has failed costs nothing.
Outcomes travel as pickles, and only between this page's own workers.
"""

import base64
import pickle
import time
from collections import deque
from collections.abc import Callable, Generator, Sequence
from typing import Any

Job = Generator[Any, None, Any]
Message = dict[str, Any]

FIRST_LOOK_SECONDS = 0.25
WORTH_SECONDS = 4.0  # of work left; a helper takes about half of that to start
QUEUED = 2  # runs for each helper, so that it has the next while its answer travels


class Leader:
    def __init__(
        self, jobs: Sequence[Job], send: Callable[[Message], None], inbox: deque[Message], setup: float
    ) -> None:
        """`setup` is how many seconds the call took to get here, which a helper needs too."""
        self.jobs, self.send, self.inbox, self.setup = jobs, send, inbox, setup
        self.outcomes: dict[int, object] = {}
        self.left = list(range(len(jobs)))
        self.started: set[int] = set()
        self.helper_of: dict[int, int] = {}
        self.worked, self.asked = 0.0, False

    def run(self, index: int) -> Job:
        """While a helper has this run, a later one is worked on."""
        while index not in self.outcomes:
            own = next((run for run in self.left if run not in self.helper_of), self.left[-1])
            self.started.add(own)
            began = time.perf_counter()
            try:
                item = next(self.jobs[own])
            except StopIteration as end:
                self.finish(own, end.value)
                continue
            finally:
                self.worked += time.perf_counter() - began
            self.ask_for_help()
            yield item if own == index else None
            while self.inbox:
                self.hear(self.inbox.popleft())
        return self.outcomes.pop(index)

    def finish(self, run: int, outcome: object) -> None:
        self.helper_of.pop(run, None)
        if run in self.left:
            self.left.remove(run)
            self.outcomes[run] = outcome

    def ask_for_help(self) -> None:
        if self.asked or self.worked < FIRST_LOOK_SECONDS:
            return
        waiting = len(self.jobs) - len(self.started)
        if self.worked / len(self.started) * waiting > WORTH_SECONDS + self.setup:
            self.asked = True
            self.send({"wanted": waiting})

    def hear(self, message: Message) -> None:
        helper: int = message["helper"]
        if message.get("gone"):
            self.helper_of = {run: other for run, other in self.helper_of.items() if other != helper}
            return
        if "run" in message:
            self.finish(message["run"], pickle.loads(base64.b64decode(message["outcome"])))
        held = list(self.helper_of.values()).count(helper)
        free = [run for run in self.left if run not in self.helper_of and run not in self.started][: QUEUED - held]
        self.helper_of |= dict.fromkeys(free, helper)
        self.send({"helper": helper, "runs": free, "over": not held and not free})


def helping(jobs: Sequence[Job], send: Callable[[Message], None], inbox: deque[Message]) -> Job:
    """Does the runs that the leader names, until the page stops it."""
    send({})
    while True:
        yield None
        for run in inbox.popleft()["runs"] if inbox else []:
            outcome = yield from jobs[run]
            send({"run": run, "outcome": base64.b64encode(pickle.dumps(outcome)).decode()})


def shared(
    jobs: Sequence[Job], send: Callable[[Message], None], inbox: deque[Message], helps: bool, setup: float
) -> list[Job]:
    """What `gatelab.jobs.each` gives in the page."""
    if helps:
        return [helping(jobs, send, inbox)] * len(jobs)
    leader = Leader(jobs, send, inbox, setup)
    return [leader.run(index) for index in range(len(jobs))]
