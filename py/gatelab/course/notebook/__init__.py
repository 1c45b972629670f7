"""One student's notebook: its file, its hand-in code, and what it holds."""
