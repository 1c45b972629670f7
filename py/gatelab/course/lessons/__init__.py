"""One folder a lesson, under its route's name: `lab.py`, `questions.py` with its TOML file, and its own helpers."""

ROUTES = (
    "basics",
    "series",
    "rnn",
    "gradients",
    "lstm",
    "gru",
    "memory",
    "shapes",
    "windows",
    "metrics",
    "forecast",
    "classify",
    "code",
    "summary",
)
