"""One member's conversation with a server, across any number of sockets. No I/O and no clock.

A command is sent twice only if the server's welcome lists it as repeatable, and each gets exactly one `Answer`.
"""

from dataclasses import dataclass
from itertools import count

from msgspec.structs import replace

from client import errors
from client.witness import Witness
from protocol import commands
from protocol.codec import BadFrame, decode_message, encode
from protocol.codes import MAX_COMMAND_BYTES, CloseCode, ErrorCode, Refusal
from protocol.commands import Command, Entry, Resume
from protocol.messages import Deadline, Duet, Duets, Error, Guessed, House, Ok, Quizzed, Score, State, Welcome
from trick.words import Text

_CLOSE_CODES: dict[type[Command], int] = {
    commands.Leave: CloseCode.LEFT,
    commands.Close: CloseCode.ROOM_CLOSED,
}
_TRIES_TO_ENTER = 5
_TRIES_FOR_A_WELCOME = 12
"""About 40 seconds, which outlasts a restart."""
_FIRST_DELAY, _LONGEST_DELAY = 0.25, 8.0

_UNANSWERED = Text("terminal.network.unanswered")

TRY_LATER = (errors.RateLimited, errors.Unavailable)


@dataclass(frozen=True, slots=True)
class Connectivity:
    """The connection dropped, or the client is back in its seat."""

    online: bool


@dataclass(frozen=True, slots=True)
class Answer:
    id: int
    outcome: Ok | Exception


Event = State | House | Score | Guessed | Deadline | Duet | Duets | Quizzed | Connectivity


class Session:
    """Tell it what happens to the socket, send what `take_frames` gives, and pass on `take_events`.

    The entry needs a `key`, so that sending it again finds the same seat. When `ended` is set, it is the
    reason, and no further socket is wanted.
    """

    def __init__(self, entry: Entry) -> None:
        frame_of(entry)
        self.welcome: Welcome | None = None
        self.view: State | None = None
        self.house: House | None = None
        self.score: Score | None = None
        self.guessed: Guessed | None = None
        self.deadline: Deadline | None = None
        self.duet: Duet | None = None
        self.duets: Duets | None = None
        self.quizzed: Quizzed | None = None
        self.online = False
        self.ended: Exception | None = None
        self.witness = Witness()
        self._entry = entry
        self._wants_password = False
        self._unanswered = False
        """Whether the entry has been sent and not answered, so that a seat may be waiting."""
        self._ids = count(1)
        self._failures = 0
        self._unsent: dict[int, Command] = {}
        self._sent: dict[int, Command] = {}
        self._events: list[Event | Answer] = []

    def submit(self, command: Command) -> int:
        """Queue a command until the client is online, and give the id of its answer."""
        if self.ended:
            raise self.ended
        id = next(self._ids)
        command = replace(command, id=id)
        frame_of(command)
        self._unsent[id] = command
        return id

    def withdraw(self, id: int) -> None:
        """Nobody waits for this command any more, so it is not sent, or not sent again."""
        self._unsent.pop(id, None)
        self._sent.pop(id, None)

    def first_frame(self) -> str:
        """The first frame for a new socket."""
        if not self.welcome:
            self._unanswered = True
            unasked = isinstance(self._entry, commands.Create) and not self._wants_password
            return frame_of(replace(self._entry, password=None) if unasked else self._entry)
        return frame_of(Resume(self.welcome.token, reconnect=True, key=self._entry.key))

    def take_frames(self) -> list[str]:
        if not self.online:
            return []
        ready, self._unsent = self._unsent, {}
        self._sent |= ready
        return [frame_of(command) for command in ready.values()]

    def take_events(self) -> list[Event | Answer]:
        events, self._events = self._events, []
        return events

    def receive(self, frame: str | bytes) -> None:
        """Take in a frame. Raises a `Refusal` if this socket is of no more use: pass that to `failed`."""
        match message := decode_message(frame):
            case State() if message != self.view:
                self._viewed(message)
            case Score() if message != self.score:
                self.score = message
                self._events.append(message)
            case Guessed() if message != self.guessed:
                self.guessed = message
                self._events.append(message)
            case Duet() if message != self.duet and not _is_past(message.step, self.view):
                self.duet = message
                self._events.append(message)
            case Quizzed() if message != self.quizzed and not _is_past(message.step, self.view):
                self.quizzed = message
                self._events.append(message)
            case Duets() if message != self.duets:
                self.duets = message
                self._events.append(message)
            case Deadline():
                self.deadline = message
                self._events.append(message)
            case House():
                self.house = message
                self._events.append(message)
            case Welcome():
                self._welcomed(message)
            case Error() if not self.online:
                self._unanswered = False
                raise errors.refusal_for(message)
            case Ok() | Error():
                self._answered(message)

    def closed(self, code: int | None) -> None:
        """The socket closed, with the server's code if it gave one."""
        ending = errors.ending_for(code)
        if ending is None:
            self.failed(errors.Unreachable(Text("terminal.network.hungUp")))
            return
        for id, command in list(self._sent.items()):
            if _CLOSE_CODES.get(type(command)) == code:
                self._answered(Ok(id))
        self.end(ending)

    def failed(self, cause: Refusal | errors.Unreachable) -> None:
        """A socket could not be opened, was refused, or broke."""
        self._failures += 1
        if self._holds_password_for(cause):
            self._wants_password, self._failures = True, 0
        elif isinstance(cause, errors.SeatTaken) and cause.details.get("moved"):
            self.closed(CloseCode.REPLACED)
        elif not self._worth_retrying(cause):
            self.end(cause)
        elif self.online:
            self.online = False
            self._events.append(Connectivity(online=False))

    def retry_delay(self, chance: float) -> float:
        """Seconds before the next socket. `chance`, from 0 to 1, spreads out a room that comes back."""
        ceiling = min(_LONGEST_DELAY, _FIRST_DELAY * 2.0 ** min(self._failures, 16))
        return ceiling * (0.25 + 0.75 * chance)

    def end(self, reason: Exception) -> None:
        """Stop for good. Every command still waiting fails with the reason."""
        self.ended = self.ended or reason
        self.online = False
        self._events += [Answer(id, self.ended) for id in self._sent | self._unsent]
        self._sent, self._unsent = {}, {}

    def _holds_password_for(self, cause: Exception) -> bool:
        asked = isinstance(cause, errors.NotAllowed) and cause.details.get("password") == "missing"
        return asked and not self._wants_password and bool(getattr(self._entry, "password", None))

    def _worth_retrying(self, cause: Exception) -> bool:
        if self.welcome:
            return not isinstance(cause, errors.BadToken | errors.Unsupported | BadFrame)
        if self._unanswered and isinstance(cause, errors.Unreachable):
            return self._failures < _TRIES_FOR_A_WELCOME
        return isinstance(cause, TRY_LATER) and self._failures < _TRIES_TO_ENTER

    def _viewed(self, view: State) -> None:
        if self.view and self.view.round != view.round:
            self.guessed = None
        if view.phase != "guessing":
            self.deadline = None
        if view.board == ():
            self.score = None
        if self.duet and _is_past(self.duet.step, view):
            self.duet = None
        if self.quizzed and _is_past(self.quizzed.step, view):
            self.quizzed = None
        if self.view and self.view.show and _is_past(self.view.show.step, view):
            self.duets = None
        self.view = view
        self.witness.see(view)
        self._events.append(view)

    def _welcomed(self, welcome: Welcome) -> None:
        if self.welcome:
            self._events.append(Connectivity(online=True))
        self.welcome, self.online, self._failures = welcome, True, 0
        # The rest fail only now, when the view is fresh enough to show whether they took effect.
        again = {id: command for id, command in self._sent.items() if command.type in welcome.repeatable}
        self._events += [Answer(id, errors.Unanswered(_UNANSWERED)) for id in self._sent if id not in again]
        self._sent, self._unsent = {}, again | self._unsent

    def _answered(self, reply: Ok | Error) -> None:
        # Replies come in order, so one with no id is for the oldest command.
        id = next(iter(self._sent), None) if reply.id is None else reply.id
        if id not in self._sent:
            return
        command = self._sent.pop(id)
        self._events.append(Answer(id, errors.refusal_for(reply) if isinstance(reply, Error) else reply))
        if isinstance(reply, Ok) and (ending := errors.ending_for(_CLOSE_CODES.get(type(command)))):
            self.end(ending)


def _is_past(step: int, view: State | None) -> bool:
    return view is not None and (view.show is None or view.show.step > step)


def frame_of(command: Command) -> str:
    """Refuses what would make the server close the socket, since a repeat would close the next one too."""
    try:
        frame = encode(command)
    except UnicodeError:
        raise errors.BadMessage(ErrorCode.BAD_MESSAGE, Text("terminal.line.notUnicode")) from None
    if len(frame) > MAX_COMMAND_BYTES:
        fault = Text("terminal.line.tooLongToSend", limit=MAX_COMMAND_BYTES)
        raise errors.BadMessage(ErrorCode.BAD_MESSAGE, fault)
    return frame.decode()
