"""Rounds that guests play in pairs, each pair at a table that is a record of its own."""
