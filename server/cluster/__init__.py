"""Keeping several nodes in step, when they share a store."""
