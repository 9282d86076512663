"""Which creatures a describing word fits: "bloodied", "prone", "caster", "next to Mira"."""

from collections.abc import Callable, Iterable

from intents.parsing.parts import Line, Piece
from intents.parsing.repertoire import repertoire
from rules.model.base import Names
from rules.model.fight import Fight
from rules.model.terms import SIZES

Test = Callable[[str], bool]

_MEDIUM = SIZES.index("medium")
_STATES: dict[str, Callable[[Fight, str], bool]] = {
    "bloodied": Fight.is_bloodied,
    "hurt": lambda fight, name: fight.statuses[name].hp < fight.sheets[name].max_hp,
    "unhurt": lambda fight, name: fight.statuses[name].hp >= fight.sheets[name].max_hp,
    "down": lambda fight, name: fight.is_dying(name) or "prone" in fight.conditions(name),
    "big": lambda fight, name: SIZES.index(fight.sheets[name].size) > _MEDIUM,
    "small": lambda fight, name: SIZES.index(fight.sheets[name].size) < _MEDIUM,
    "flying": lambda fight, name: fight.footings[name].altitude > 0,
    "standing": lambda fight, name: "prone" not in fight.conditions(name),
    "covered": lambda fight, name: "in cover" in fight.conditions(name),
}
_MAGICAL = frozenset({"arcane", "divine", "implement", "psionic"})


def trait_test(piece: Piece, line: Line) -> Test | None:
    fight = line.scene.fight
    if piece.has("STATE:near"):
        return beside([line.speaker] if line.speaker else [], line)
    if state := _STATES.get(piece.tags.get("STATE", "")):
        return lambda name: state(fight, name)
    if condition := piece.tags.get("CONDITION"):
        return lambda name: condition in fight.conditions(name)
    return None


def is_down(line: Line) -> Test:
    return lambda name: _STATES["down"](line.scene.fight, name)


def noun_test(piece: Piece, line: Line) -> Test | None:
    """ "Enemy" and "ally" are the speaker's; a role is read off the sheet."""
    sheets = line.roster.sheets
    if role := piece.tags.get("ROLE"):
        return lambda name: _plays(role, name, line)
    kind = piece.tags.get("SOMEONE") or piece.tags.get("EVERYONE")
    if piece.has("monster", "baddie", "bad_guy", "the_monsters", "the_baddies", "the_bad_guys"):
        kind = "foes"  # even on a monster's turn
    if kind in ("party", "foes"):
        return lambda name: sheets[name].side == kind
    if kind == "she":
        return lambda name: sheets[name].pronouns == "she"
    if kind in ("enemy", "ally") and line.speaker in sheets:
        ours = sheets[line.speaker].side
        return lambda name: (sheets[name].side == ours) == (kind == "ally")
    return None


def _plays(role: str, name: str, line: Line) -> bool:
    sheet = line.roster.sheets[name]
    if role == "boss":
        side = [other for other in line.roster.sheets.values() if other.side == sheet.side]
        mighty = [other for other in side if other.rank in ("solo", "elite")] or side
        return (
            sheet.side == "foes" and sheet.level == max(o.level for o in mighty) and sheet in mighty
        )
    if role == "caster":
        spells = (power for power in sheet.powers if not _MAGICAL.isdisjoint(power.keywords))
        return sheet.role == "controller" or any(spells)
    if role == "healer":
        healing = [p for p in repertoire(sheet, line.scene.referee) if "HEAL" in p.features]
        return any(not profile.personal for profile in healing)
    return role in (sheet.role, sheet.rank)


def beside(anchors: Iterable[str], line: Line) -> Test:
    near = {name for anchor in anchors for name in line.scene.fight.adjacent(anchor)}
    return near.__contains__


def harrying(victims: Names, line: Line, *, in_the_past: bool) -> Test:
    """Whoever last attacked them; failing that, or for "attacking", the enemies at their side."""
    fight = line.scene.fight
    last = {fight.statuses[victim].last_attacker for victim in victims}
    if in_the_past and any(last):
        return last.__contains__
    near = {name for victim in victims for name in fight.adjacent_enemies(victim)}
    return ((near & last) or near or last).__contains__


def harried_by(attacker: str, line: Line) -> Test:
    return line.scene.fight.statuses[attacker].last_targets.__contains__


def holding(victims: Names, line: Line) -> Test:
    fight = line.scene.fight
    holders = {held.source for victim in victims for held in fight.imposing(victim, "grabbed")}
    return holders.__contains__ if any(holders) else beside(victims, line)


def wielding(weapon: Piece, line: Line) -> Test:
    family = f"WEAPON:{weapon.tags.get('WEAPON')}"

    def wields(name: str) -> bool:
        profiles = repertoire(line.roster.sheets[name], line.scene.referee)
        return any(family in p.features or p.name in weapon.powers for p in profiles)

    def wields_just_that(name: str) -> bool:
        return any(power.weapon == weapon.text for power in line.roster.sheets[name].powers)

    # A sabre is a sword, but "the sword" may be any of them.
    is_exact = weapon.text != weapon.tags.get("WEAPON")
    return (
        wields_just_that if is_exact and any(map(wields_just_that, line.roster.names)) else wields
    )


def standing_in(bands: tuple[int, ...], line: Line) -> Test:
    return lambda name: line.scene.fight.footings[name].band in bands


def claimed_by(owner: str, line: Line) -> Test:
    """The enemy that it has marked or cursed, or else last attacked, or else stands next to."""
    fight = line.scene.fight
    enemies = fight.enemies(owner)
    marked = [
        name for name in enemies if any(one.source == owner for one in fight.lastings_on(name))
    ]
    last = [name for name in fight.statuses[owner].last_targets if name in enemies]
    return set(marked or last or fight.adjacent_enemies(owner)).__contains__


def opposite(test: Test) -> Test:
    return lambda name: not test(name)


def narrowed(names: Names, test: Test | None) -> Names:
    return tuple(filter(test, names)) if test else names
