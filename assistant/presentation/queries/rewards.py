"""What has the party won, and how hard is this fight?"""

from collections.abc import Iterator

from assistant.presentation.queries.context import QueryContext
from assistant.wording import capitalized, listed, phrase
from rules import xp
from rules.model.fight import Fight


def loot(context: QueryContext) -> list[str]:
    return loot_lines(context.fight) or [phrase("no_loot")]


def loot_lines(fight: Fight) -> list[str]:
    """Heroes who have the same share a line."""
    alike: dict[str, list[str]] = {}
    for share in sorted(xp.running_loot(fight), key=lambda one: one.holder is None):
        amounts = [f"{n:,} {unit}" for n, unit in ((share.xp, "XP"), (share.gp, "gp")) if n]
        won = ", ".join((*amounts, *share.items))
        alike.setdefault(won, []).append(share.holder or phrase("the_party"))
    return [
        capitalized(phrase("loot", holders=listed(holders), won=won, each=len(holders) > 1))
        for won, holders in alike.items()
    ]


def difficulty(context: QueryContext) -> Iterator[str]:
    fight = context.fight
    cast = [name for name in fight.cast() if fight.statuses[name].fate != "removed"]
    foes = [name for name in cast if fight.sheets[name].side == "foes"]
    levels = [fight.sheets[name].level for name in fight.heroes()]
    if any(map(context.is_blank, foes)) or not (foes and levels):
        yield phrase("difficulty_unknown")
        return
    total = xp.total_xp(fight.sheets[name] for name in foes if not fight.sheets[name].owner)
    level = xp.encounter_level(total, len(levels))
    yield phrase("difficulty", xp=total, level=level, word=xp.difficulty(total, levels))
