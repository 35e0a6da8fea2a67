"""The benchmark. It needs Linux and two cores, and talks only to its own processes on loopback."""
