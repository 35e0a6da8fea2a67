"""The JSON Schema of the wire, made from the same types that the codec uses."""

from typing import Any

import msgspec

from protocol.commands import AnyCommand
from protocol.messages import AnyMessage


def json_schema() -> dict[str, Any]:
    """A schema that accepts any valid frame. `$defs/Command` and `$defs/Message` each take one direction."""
    (commands, messages), definitions = msgspec.json.schema_components([AnyCommand, AnyMessage])
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Fifth Card frame",
        "anyOf": [{"$ref": "#/$defs/Command"}, {"$ref": "#/$defs/Message"}],
        "$defs": {"Command": commands, "Message": messages, **definitions},
    }
