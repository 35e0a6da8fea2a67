"""The list of methods, and the one string that names any of them under any convention."""

from functools import lru_cache

from trick.errors import MethodError
from trick.method import Method
from trick.methods.choice import CHOICE
from trick.methods.classic import ACE_HIGH, CLASSIC, TWIST
from trick.methods.four import FOUR
from trick.methods.kleber import KLEBER
from trick.methods.own import OWN
from trick.spelling import fold
from trick.words import Text

METHODS: tuple[Method, ...] = (
    CLASSIC,
    ACE_HIGH,
    TWIST,
    KLEBER,
    FOUR,
    CHOICE,
)
"""The named methods that have a code, which `own` has not. The first is the default."""

DEFAULT_METHOD = METHODS[0].name


@lru_cache(maxsize=256)
def parse_method(text: str) -> Method:
    """The method that a string such as `classic,ace=high` describes. Raises `MethodError`."""
    name, *pairs = (part.strip() for part in fold(text).split(","))
    named = {method.name: method for method in (*METHODS, OWN)}
    if name not in named:
        raise MethodError(Text("trick.methodError.unknown", name=name, methods=list(named)))
    values: dict[str, str] = {}
    for pair in filter(None, pairs):
        key, _, value = (part.strip() for part in pair.partition("="))
        if key in values:
            raise MethodError(Text("trick.methodError.keyTwice", key=key))
        values[key] = value
    return named[name].with_options(values)
