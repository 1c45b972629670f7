from collections import Counter, deque

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gatelab.course import sharing
from gatelab.jobs import each, finish


def runs(lengths, steps):
    def run(index, length):
        for _ in range(length):
            steps[index] += 1
            yield index
        return np.full(2, index)

    return [run(index, length) for index, length in enumerate(lengths)]


@given(
    lengths=st.lists(st.integers(0, 6), min_size=1, max_size=20),
    paces=st.lists(st.integers(0, 4), max_size=3),
    fails_at=st.integers(0, 60),
)
def test_outcomes_come_in_order_whatever_the_helpers_do(lengths, paces, fails_at):
    inbox, inboxes, own = deque(), [deque() for _ in paces], Counter()

    def to_helper(message):
        if "helper" in message:
            inboxes[message["helper"]].append(message)

    def start(helper):
        def to_leader(message):
            inbox.append(message | {"helper": helper})

        return sharing.shared(runs(lengths, Counter()), to_leader, inboxes[helper], True, 0)[0]

    helpers, outcomes, ticks = {helper: start(helper) for helper in range(len(paces))}, [], 0
    for index, job in enumerate(sharing.shared(runs(lengths, own), to_helper, inbox, False, 0)):
        while True:
            try:
                assert next(job) in (index, None)
            except StopIteration as end:
                outcomes.append(end.value.tolist())
                break
            ticks += 1
            if ticks == fails_at and helpers.pop(0, None):
                inbox.append({"helper": 0, "gone": True})
            for helper, helping in helpers.items():
                for _ in range(paces[helper]):
                    next(helping)
    assert outcomes == [[index, index] for index in range(len(lengths))]
    assert ticks == own.total() <= sum(lengths)
    if sum(lengths) > 40 and max(paces[1:], default=0) > 1:
        assert ticks < sum(lengths)


@pytest.mark.parametrize(("count", "asks"), [(3, False), (30, True)])
def test_only_a_long_job_asks_for_help(monkeypatch, count, asks):
    clock, sent = iter(np.arange(0, 1000, 0.1)), []
    monkeypatch.setattr(sharing.time, "perf_counter", lambda: next(clock))
    for job in sharing.shared(runs([5] * count, Counter()), sent.append, deque(), False, 0):
        finish(job)
    assert len(sent) == asks


def test_outside_the_page_the_runs_are_done_one_by_one():
    assert [finish(job)[0] for job in each(runs([1, 2], Counter()))] == [0, 1]
