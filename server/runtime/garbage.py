"""When Python's cycle collector runs. Its own timing suits neither a crowd that arrives nor one that leaves."""

import gc

_FEWEST_DEPARTURES = 1000


def collect_rarely() -> None:
    """By default the collector walks every socket's objects again and again while a crowd comes in."""
    gc.freeze()
    gc.set_threshold(20_000, 10, 10)


class Litter:
    """What closed sockets and their rooms leave behind. It is in cycles, which only a full collection frees."""

    def __init__(self) -> None:
        self.departures = 0

    def clear_if_due(self, sockets: int) -> None:
        """A collection costs in proportion to the open sockets, so it waits until as many have closed."""
        if self.departures >= max(_FEWEST_DEPARTURES, sockets):
            self.departures = 0
            gc.collect()
