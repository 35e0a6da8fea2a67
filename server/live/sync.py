"""Where the other nodes plug in to a live room."""

from collections.abc import Iterable

from server.live.broadcast import Viewer


class RoomSync:
    """A room's link to the other nodes. This is the form for one node, which has nobody to tell or to ask."""

    shared = False
    """Whether another node can have saved something that this one has not."""

    def claim(self, viewer: Viewer) -> None:
        """Say that a member is online on this node."""

    def release(self, member_id: str) -> None:
        """Say that they no longer are."""

    def react(self, emoji: str) -> None:
        """Pass on a reaction."""

    def tables_changed(self, keys: Iterable[str]) -> None:
        """Say that these tables have been saved."""

    def has_posts(self) -> bool:
        """Whether something is yet to be said."""
        return False

    async def refresh(self) -> bool:
        """Bring the room up to date, and say whether it could have been out of date. Raises `StoreError`."""
        return False

    def close(self) -> None:
        """Let go of a room that this node has forgotten."""
