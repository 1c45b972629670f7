"""Three small jobs with text, each for a different wiring: writing, restoring spaces and reading numbers aloud."""
