"""The one place where frames become typed values and back. Only the documented errors come out."""

from collections.abc import Iterable
from typing import Any, get_args

import msgspec

from protocol.codes import EMOJI, PARTS, PROTOCOL_VERSION, ROLES, ErrorCode, Refusal
from protocol.commands import COMMANDS, AnyCommand, Bot, Command, Entry
from protocol.messages import AnyMessage, Message
from protocol.receipt import BadReceipt, Receipt
from protocol.text import NOT_TEXT, decode_text
from trick.words import Text

# msgspec raises the last two for text that is not Unicode and for deep nesting.
_UNREADABLE = (msgspec.DecodeError, UnicodeError, RecursionError)
_MESSAGE_TYPES = tuple(kind.__struct_config__.tag for kind in get_args(AnyMessage))

_encoder = msgspec.json.Encoder(enc_hook=str.__str__)  # A `Text` goes as its English.
_commands: msgspec.json.Decoder[Command] = msgspec.json.Decoder(AnyCommand)
_messages: msgspec.json.Decoder[Message] = msgspec.json.Decoder(AnyMessage)


class BadFrame(Refusal):
    """A frame is not a message of this protocol. `id` is the one to answer with, if there was one to read."""

    def __init__(self, code: str, message: str, id: int | None = None, /, **details: object) -> None:
        super().__init__(code, message, **details)
        self.id = id


def encode(value: Command | Message | Receipt) -> bytes:
    """UTF-8 JSON, to be sent in a text frame."""
    return _encoder.encode(value)


def decode_command(frame: str | bytes) -> Command:
    """The command in a frame, where `bytes` is a binary frame. Raises `BadFrame`."""
    if not isinstance(frame, str):
        raise BadFrame(ErrorCode.BAD_MESSAGE, Text("refusal.frame.binary"))
    try:
        command = _commands.decode(frame)
    except _UNREADABLE as error:
        raise _diagnose(frame, error) from None
    if isinstance(command, Entry) and command.protocol != PROTOCOL_VERSION:
        raise _unsupported(command.protocol, command.id)
    return command


def decode_message(frame: str | bytes) -> Message | None:
    """The server's message in a frame, or `None` for a type that a newer server added. Raises `BadFrame`."""
    try:
        return _messages.decode(frame)
    except _UNREADABLE as error:
        if _fields(frame).get("type") not in _MESSAGE_TYPES:
            return None
        raise BadFrame(ErrorCode.BAD_MESSAGE, Text("refusal.frame.malformed", detail=str(error))) from None


def decode_receipt(saved: str | bytes) -> Receipt:
    """An unverified receipt from its JSON, in UTF-8 or in UTF-16 with its mark. Raises `BadReceipt`."""
    try:
        text = saved if isinstance(saved, str) else "".join(decode_text([saved]))
        return msgspec.json.decode(text.strip("\ufeff\x1a \t\r\n"), type=Receipt)
    except UnicodeError:
        raise BadReceipt(NOT_TEXT) from None
    except _UNREADABLE as error:
        fault = (
            Text("terminal.receipt.unreadable", reason=str(error))
            if text.strip()
            else Text("terminal.receipt.empty")
        )
        raise BadReceipt(NOT_TEXT if "\0" in text else fault) from None


def _fields(frame: str | bytes) -> dict[str, Any]:
    try:
        return msgspec.json.decode(frame, type=dict[str, Any])
    except RecursionError:
        raise BadFrame(ErrorCode.BAD_MESSAGE, Text("refusal.frame.too_deep")) from None
    except _UNREADABLE as error:
        raise BadFrame(
            ErrorCode.BAD_MESSAGE, Text("refusal.frame.not_an_object", detail=str(error))
        ) from None


def _diagnose(frame: str, error: Exception) -> BadFrame:
    """Read a refused frame again without types, to find its `id` and the most useful thing to say."""
    fields = _fields(frame)
    id = fields["id"] if type(fields.get("id")) is int else None
    name = fields.get("type")
    if not isinstance(name, str):
        return BadFrame(ErrorCode.BAD_MESSAGE, Text("refusal.frame.no_type", types=list(COMMANDS)), id)
    if name not in COMMANDS:
        message = Text("refusal.frame.unknown_type", type=name, types=list(COMMANDS))
        return BadFrame(ErrorCode.BAD_MESSAGE, message, id)
    kind, version = COMMANDS[name], fields.get("protocol")
    if issubclass(kind, Entry) and type(version) is int and version != PROTOCOL_VERSION:
        return _unsupported(version, id)
    return BadFrame(ErrorCode.BAD_MESSAGE, _bad_shape(name, str(error)), id)


def _bad_shape(name: str, detail: str) -> Text:
    kind = COMMANDS[name]
    choices: dict[str, Iterable[str]] = {
        "$.role": PARTS if kind is Bot else ROLES,
        "$.bots": PARTS,
        "$.emoji": EMOJI,
    }
    for path, words in choices.items():
        if path in detail:
            return Text("refusal.frame.bad_choice", type=name, detail=detail, choices=words)
    return Text("refusal.frame.bad_fields", type=name, detail=detail, fields=kind.__struct_fields__)


def _unsupported(version: int, id: int | None) -> BadFrame:
    message = Text("refusal.frame.unsupported", ours=PROTOCOL_VERSION, theirs=version)
    return BadFrame(ErrorCode.UNSUPPORTED, message, id, supported=[PROTOCOL_VERSION])
