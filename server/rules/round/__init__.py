"""One round, as a value. It knows nothing of rooms, so a room can hold many."""
