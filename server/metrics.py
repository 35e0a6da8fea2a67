"""Prometheus figures. No label ever holds a room's code or a name."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

REGISTRY = CollectorRegistry()
ProcessCollector(registry=REGISTRY)

SOCKETS = Gauge("fifthcard_sockets", "Open WebSockets on this node.", registry=REGISTRY)
ROOMS = Gauge("fifthcard_rooms", "Rooms in the store.", registry=REGISTRY)
LIVE_ROOMS = Gauge("fifthcard_live_rooms", "Rooms in use on this node.", registry=REGISTRY)
ROUNDS = Counter("fifthcard_rounds", "Rounds revealed on this node.", registry=REGISTRY)
REFUSALS = Counter("fifthcard_refusals", "Commands refused, by error code.", ["code"], registry=REGISTRY)
SAVE_SECONDS = Histogram(
    "fifthcard_save_seconds",
    "Time from asking the store to save until it has.",
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
    registry=REGISTRY,
)
