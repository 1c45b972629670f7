"""A lab's report as plain data, which the page draws, prints and writes as a Word file."""
