"""The teacher's tools."""
