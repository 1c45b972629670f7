"""Questions and worksheets, made from a seed and marked. docs/progress.md gives the rules."""
