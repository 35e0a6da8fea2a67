"""Learning a method: lessons, drills, progress and the sound check. It works for any method in `METHODS`."""
