"""A student's marks: what an answer earns, how marks are stored, merged and summed, and what an LMS is told."""
