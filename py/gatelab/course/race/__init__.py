"""The memory race, for every page that runs it."""
