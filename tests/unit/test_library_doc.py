"""The examples in docs/library.md run, one after the other, and do what the page says."""

import re
from pathlib import Path

PAGE = Path(__file__).resolve().parents[2] / "docs" / "library.md"


def test_examples():
    made = {}
    for example in re.findall(r"```python\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL):
        exec(example, made)
    assert made["network"].loss(made["examples"]) < 0.1 * made["examples"].y.var()
    assert made["reader"].predict(made["texts"].x, made["texts"].lengths).argmax(axis=1).tolist() == made["has_b"]
    assert made["written"] == [1, 2, 3, 0, 1, 2]
    assert made["trace"].f.shape == (10, 16)
    assert made["own"].loss(made["examples"]) < 0.1 * made["examples"].y.var()
