"""The `fifthcard` command. Nothing here is public API."""
