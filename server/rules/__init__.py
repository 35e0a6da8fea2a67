"""The rules of a room, as pure functions. Time, randomness and the crowd arrive as arguments."""
