"""Everything that exists for the lessons. The library knows nothing of it."""
