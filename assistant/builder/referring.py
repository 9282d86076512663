"""Which of the draft's creatures a wish speaks of."""

from assistant.builder.draft import Draft, Group
from assistant.builder.words import WishError
from assistant.wording import listed
from intents.descriptions.lexicon import lexicon
from intents.descriptions.wishes import Creatures


def those_meant(draft: Draft, wish: Creatures) -> list[Group]:
    """The groups that the longest beginning of the noun phrase fits."""
    groups = [group for group in draft.groups if wish.side in (None, group.side)]
    if not wish.words:
        return [group for group in groups if wish.side or group.name in draft.latest_names]
    stems = lexicon().stems(" ".join(wish.words))
    # "The leader" is the foe of that name before it is the party's cleric.
    if wish.is_plain and wish.count is None:
        named = [group for group in draft.groups if lexicon().stems(group.name) == stems]
        groups = groups if any(group in groups for group in named) else named or groups
    ranks = len(
        [stem for stem in stems[1:] if stem in (wish.particulars.role, wish.particulars.rank)]
    )
    for length in range(len(stems), len(stems) - (ranks if wish.verb == "change" else 0) - 1, -1):
        if fitting := [group for group in groups if set(stems[:length]) <= group.stems]:
            return _the_one(fitting, wish, stems[:length])
    is_for_short = len(stems) == 1 and wish.verb != "add" and not wish.is_plain
    if is_for_short and (fitting := [one for one in groups if stems[0] in one.short_names]):
        return _the_one(fitting, wish, stems)
    # "The wizard" is whoever has a wizard's role.
    is_by_role = wish.is_plain and wish.side == "party" and wish.verb in ("change", "remove")
    return [group for group in groups if is_by_role and group.role == wish.particulars.role]


def _the_one(fitting: list[Group], wish: Creatures, stems: tuple[str, ...]) -> list[Group]:
    """A word in the singular means whoever has it as their name, and never two kinds."""
    if wish.is_plural or wish.count or wish.more:
        return fitting
    by_name = [group for group in fitting if set(stems) <= set(lexicon().stems(group.name))]
    fitting = [one for one in by_name if lexicon().stems(one.name) == stems] or by_name or fitting
    names = list(dict.fromkeys(group.name for group in fitting))
    is_narrowed = wish.verb == "remove" and (wish.where or wish.particulars.level)
    if len(names) > 1 and wish.verb != "add" and not is_narrowed:
        raise WishError("which_of_them", names=listed(names, "or"))
    return fitting
