"""Connections, from the first byte to the last. Nothing here knows of rooms."""
