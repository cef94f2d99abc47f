"""Holds a TOML table to its type, with a message that names the key and the nearest right spelling."""

import json
from collections.abc import Collection, Iterator
from typing import Any, TypeVar

import msgspec
from msgspec import inspect as types

from ..errors import CroupierError

Table = TypeVar("Table")
DEEPEST_HEADING = 5


def convert(table: object, kind: type[Table], key: str = "") -> Table:
    conformed = _conform(table, types.type_info(kind), key)
    try:
        return msgspec.convert(conformed, kind)
    except msgspec.ValidationError as error:  # a rule that spans several keys
        raise CroupierError(f"in [{key}], {str(error).partition(' - at `')[0]}.") from None


def choose(word: str, choices: Collection[str], complaint: str) -> str:
    """The choice that `word` spells, whatever its letter case and whether it has `-` or `_`."""
    by_spelling = {_plain(choice): choice for choice in choices}
    if _plain(word) in by_spelling:
        return by_spelling[_plain(word)]
    from difflib import get_close_matches

    if nearest := get_close_matches(_plain(word), by_spelling, n=1):
        raise CroupierError(f"{complaint}. Did you mean `{by_spelling[nearest[0]]}`?")
    raise CroupierError(f"{complaint}. The choices are: {', '.join(choices)}.")


def respell_keys(table: dict[str, Any], known: Collection[str], key: str = "") -> dict[str, Any]:
    respelled: dict[str, Any] = {}
    for written, value in table.items():
        name = choose(written, known, f"unknown key `{_inside(key, written)}`")
        if name in respelled:
            raise CroupierError(f"`{_inside(key, name)}` is set twice.")
        respelled[name] = value
    return respelled


def refuse_misplaced_keys(table: dict[str, Any], complete: dict[str, Any]) -> None:
    """A right key under the wrong heading is TOML's commonest slip. `complete` has every key in its place."""
    homes: dict[str, list[str]] = {}
    for heading, key in _placed_keys(complete):
        homes.setdefault(_plain(key), []).append(heading)
    headings = {heading for places in homes.values() for heading in places}
    for heading, key in _placed_keys(table):
        places = homes.get(_plain(key))
        if places and heading in headings and heading not in places:
            advice = " or ".join(
                f"under [{place}]" if place else "at the top, above any [heading]," for place in places
            )
            raise CroupierError(f"`{key}` belongs {advice.rstrip(',')}.")


def _placed_keys(table: dict[str, Any], heading: str = "") -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if not isinstance(value, dict):
            yield heading, key
        elif heading.count(".") < DEEPEST_HEADING:
            yield from _placed_keys(value, _inside(heading, _plain(key)))


def _conform(value: object, kind: types.Type, key: str) -> object:
    match value, kind:
        case dict(table), types.StructType(fields=fields):
            kinds = {field.name: field.type for field in fields}
            named = respell_keys(table, kinds, key)
            return {name: _conform(item, kinds[name], _inside(key, name)) for name, item in named.items()}
        case dict(table), types.DictType(value_type=item_kind):
            return {name: _conform(item, item_kind, _inside(key, name)) for name, item in table.items()}
        case list(items), types.ListType(item_type=item_kind):
            return [_conform(item, item_kind, key) for item in items]
        case str(word), types.LiteralType(values=choices):
            return choose(word, [str(choice) for choice in choices], f"`{key}` cannot be {_shown(word)}")
        case _, types.UnionType(types=kinds_allowed):
            return _conform_to_union(value, kinds_allowed, key)
        case (_, types.AnyType()) | (bool(), types.BoolType()):
            return value
        case str(text), types.StrType(max_length=longest) if 0 < len(text.strip()) <= (longest or len(text)):
            return " ".join(text.split())
        case int(number), types.IntType(ge=int(low), le=int(high)) if type(number) is int and low <= number <= high:
            return number
    raise CroupierError(f"`{key}` must be {_described(kind)}, not {_shown(value)}.")


def _conform_to_union(value: object, kinds: tuple[types.Type, ...], key: str) -> object:
    for kind in kinds:
        if isinstance(kind, types.LiteralType) and isinstance(value, str) and not value.isdigit():
            return _conform(value, kind, key)
        try:
            return _conform(value, kind, key)
        except CroupierError:
            continue
    raise CroupierError(f"`{key}` must be {' or '.join(map(_described, kinds))}, not {_shown(value)}.")


def _described(kind: types.Type) -> str:
    match kind:
        case types.IntType() if kind.ge == kind.le:
            return str(kind.ge)
        case types.IntType():
            return f"a whole number from {kind.ge} to {kind.le}"
        case types.BoolType():
            return "true or false"
        case types.StrType():
            return "text in quotes" + (f", of 1 to {kind.max_length} characters" if kind.max_length else "")
        case types.LiteralType():
            return " or ".join(map(_shown, kind.values))
        case types.ListType():
            return "a list in square brackets"
    return "a table"


def _shown(value: object) -> str:
    if isinstance(value, dict | list):
        return "a table" if isinstance(value, dict) else "a list"
    return json.dumps(value, default=str, ensure_ascii=False)[:60]


def _inside(table: str, key: str) -> str:
    return f"{table}.{key}" if table else key


def _plain(word: str) -> str:
    return word.strip().casefold().replace("_", "-").replace(" ", "-")
