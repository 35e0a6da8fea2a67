"""A seat in a live room, played at a prompt or from a pipe."""
