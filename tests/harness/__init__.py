"""Real parts for the tests: server processes, Redis, and a client that knows only the wire."""
