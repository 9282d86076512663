"""Lays out arithmetic in columns that fit a terminal."""

import textwrap
from collections.abc import Iterator, Sequence
from typing import NamedTuple

WIDTH = 78  # of 80 columns, once indented
GAP = "  "


class Row(NamedTuple):
    who: str
    roll: str = ""
    verdict: str = ""
    result: str = ""


def footnote(text: str) -> list[str]:
    return textwrap.wrap(text, WIDTH, initial_indent=GAP, subsequent_indent=GAP)


def _sums_aligned(rows: Sequence[Row]) -> list[Row]:
    """Puts the equals signs of attack rolls under one another."""
    starts = [row.roll.find(" = ") if row.roll[:1].isdigit() else -1 for row in rows]
    return [
        row._replace(roll=" " * (max(starts) - start) + row.roll) if start >= 0 else row
        for row, start in zip(rows, starts, strict=True)
    ]


def aligned(rows: Sequence[Row]) -> Iterator[str]:
    """A row's last cell may run on, and wraps under the row if it must."""
    rows = _sums_aligned(rows)
    rolled = [row for row in rows if row.verdict]
    who = max((len(row.who) for row in rows), default=0)
    roll = max((len(row.roll) for row in rolled), default=0)
    verdict = max((len(row.verdict) for row in rolled), default=0)
    for row in rows:
        cells = [row.roll.ljust(roll), row.verdict.ljust(verdict)] if row.verdict else [row.roll]
        head = GAP.join([row.who.ljust(who), *filter(None, cells)])
        line = f"{head}{GAP}{row.result}".rstrip()
        if len(line) <= WIDTH:
            yield line
            continue
        under = " " * min(who + len(GAP), WIDTH // 3)
        if row.verdict:
            yield from textwrap.wrap(head, WIDTH, subsequent_indent=under)
            yield from textwrap.wrap(
                row.result, WIDTH, initial_indent=under, subsequent_indent=under
            )
        else:
            yield from textwrap.wrap(line, WIDTH, subsequent_indent=under)
