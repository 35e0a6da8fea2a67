"""Writes the page's types from the protocol's schema. With `--check`, fails if they are stale instead."""

import json
import sys
from pathlib import Path

from protocol.schema import json_schema

TARGET = Path(__file__).parents[2] / "client" / "web" / "lib" / "protocol.d.ts"
HEADER = "// Generated from protocol/schema.py by `npm run types`. Do not edit.\n"
SCALARS = {"integer": "number", "number": "number", "string": "string", "boolean": "boolean", "null": "null"}


def identifier(name):
    """Two types of one name are told apart by their modules: `protocol.parts.Show` is `PartsShow`."""
    return "".join(part[0].upper() + part[1:] for part in name.split(".")[-2:])


def type_of(schema):
    if "$ref" in schema:
        return identifier(schema["$ref"].rpartition("/")[2])
    if "anyOf" in schema:
        return " | ".join(map(type_of, schema["anyOf"]))
    if "enum" in schema:
        return " | ".join(json.dumps(value, ensure_ascii=False) for value in schema["enum"])
    if "properties" in schema:
        fields = (
            f"  {name}{'' if name in schema['required'] else '?'}: {type_of(field)};\n"
            for name, field in schema["properties"].items()
        )
        return "{\n" + "".join(fields) + "}"
    if schema.get("type") == "array":
        return f"ReadonlyArray<{type_of(schema['items'])}>"
    if schema.get("type") == "object":
        return f"Record<string, {type_of(schema.get('additionalProperties', {}))}>"
    return SCALARS[schema["type"]] if "type" in schema else "unknown"


def declarations():
    definitions = json_schema()["$defs"]
    return HEADER + "".join(
        f"\nexport type {identifier(name)} = {type_of(each)};\n" for name, each in definitions.items()
    )


if __name__ == "__main__":
    if "--check" not in sys.argv:
        TARGET.write_text(declarations(), encoding="utf-8", newline="\n")
    elif TARGET.read_text(encoding="utf-8") != declarations():
        sys.exit(f"{TARGET.name} no longer matches the protocol. Run `npm run types`.")
