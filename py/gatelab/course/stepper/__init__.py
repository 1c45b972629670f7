"""A cell, step by step."""
