"""[[by_hand]] in assignment.toml: the rows of the rubric that a person marks."""

import re
from collections.abc import Collection
from typing import Annotated, Any

from msgspec import Meta, Struct, field

from ..errors import CroupierError
from .model import RubricRow
from .validation import convert

ID = re.compile(r"[a-z][a-z0-9-]{0,39}")
OTHER_COLUMNS = ("student", "id", "score", "max-score", "pending", "note")  # of grades.csv


class Item(Struct, kw_only=True):
    id: str
    title: Annotated[str, Meta(max_length=200)]
    points: Annotated[int, Meta(ge=0, le=1000)]
    description: Annotated[str, Meta(max_length=2000)] = ""
    comments: list[Annotated[str, Meta(max_length=500)]] = field(default_factory=list)


def hand_marked_rows(tables: Any, checks: Collection[str]) -> list[RubricRow]:
    if not isinstance(tables, list):
        raise CroupierError("each item marked by hand is headed [[by_hand]], with two brackets.")
    rows: list[RubricRow] = []
    for number, table in enumerate(tables, 1):
        try:
            item = convert(table, Item, "by_hand")
            name = re.sub("[_ ]", "-", item.id.lower())
            if not ID.fullmatch(name):
                raise CroupierError('`id` must be up to 40 letters, digits and hyphens, such as "user-manual".')
            if name in (*checks, *OTHER_COLUMNS, *(row.id for row in rows)):
                raise CroupierError(f"the id `{name}` is taken. Choose another.")
        except CroupierError as error:
            raise CroupierError(f"[[by_hand]] number {number}: {error}") from None
        comments = tuple(item.comments)
        rows.append(
            RubricRow(
                name, item.title, item.points, by_hand=True, description=item.description, stock_comments=comments
            )
        )
    return rows
