"""Words spoken to another player: "Vex, curse the hulk"."""

from intents.parsing.parts import Clause, Line, tagged


def speaks_for_foes(clause: Clause, line: Line) -> bool:
    return clause.speaker is not None and line.roster.sheets[clause.speaker].side == "foes"


def is_parting_address(clause: Clause, line: Line) -> bool:
    """The end of "Hide, Hedda!"."""
    only = clause.core[0]
    is_friend = (
        only.has("NAMED")
        and not only.has("ENEMY")
        and clause.speaker not in only.references[0].names
    )
    return (
        len(clause.core) == 1
        and is_friend
        and clause.opener == "COMMA"
        and clause.ending in ("!", ".", "")
    )


def is_address(clause: Clause, rest: list[Clause], line: Line) -> bool:
    """ "Vex, curse the hulk" tells a friend what to do."""
    only = clause.core[0]
    if (
        len(clause.core) > 1
        or not only.has("NAMED")
        or only.has("ENEMY")
        or "introduced" in clause.flags
    ):
        return False
    if clause.speaker in only.references[0].names or speaks_for_foes(clause, line):
        return False
    following = next((other for other in rest if other.core), None)
    theirs = {
        power.name for name in only.references[0].names for power in line.roster.sheets[name].powers
    }
    if following and any(
        theirs.isdisjoint(piece.powers) for piece in tagged(following.core, "POWER")
    ):
        return False
    return clause.ending in (",", "!", ".")
