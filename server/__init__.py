"""The Fifth Card server. Its public interface is the `fifthcard-server` command, the routes and the wire."""

__all__: list[str] = []
