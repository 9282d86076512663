"""The state as an audience knows it: a fight that the rules can be asked about, with no secret."""

from typing import Any

from assistant.presentation.blanks import UNKNOWN_POWER, UNSEEN, BlankSheet
from assistant.presentation.secret_names import SecretNames
from rules import by_level
from rules.kit import by_identity
from rules.model.changes import LastingChanged
from rules.model.fight import Fight
from rules.model.footing import Footing
from rules.model.sheet import Defenses, Sheet
from rules.model.status import Clock, Lasting, Status, Zone

# Of a foe, only these are kept, so that a new field is secret until it is listed here.
VISIBLE_ON_SHEET = (
    "name", "kind", "side", "aliases", "pronouns", "level", "size", "height", "speed", "fly",
    "initiative", "owner", "form",
)  # fmt: skip
VISIBLE_IN_STATUS = (
    "fate", "stable", "failed_death_saves", "automatic", "own_dice", "turn_began", "last_used",
    "auras_off", "delayed", "paused", "engaged", "last_power", "last_targets", "last_attacker",
)  # fmt: skip


def known_fight(secrets: SecretNames, truth: Fight) -> Fight:
    if not secrets.players:
        return truth
    hidden, clock = secrets.hidden, known_clock(secrets, truth.clock)
    known = [name for name in truth.statuses if name not in hidden]
    lastings = [seen for one in truth.all_lastings() if (seen := known_lasting(secrets, one))]
    zones = {key: _zone(secrets, zone) for key, zone in truth.zones.items()}
    is_felt = any(UNSEEN in (one.source, one.whose, one.against) for one in lastings) or any(
        zone.owner == UNSEEN for zone in zones.values()
    )
    fight = Fight(
        setting=truth.setting,
        sheets=_sheets(secrets, truth, has_stand_in=is_felt),
        footings={name: secrets.forgetting(truth.footings[name]) for name in known},
        gaps={name: secrets.forgetting(truth.gaps[name]) for name in known if name in truth.gaps},
        zones=zones,
        clock=clock,
        turn=None if truth.actor in hidden else truth.turn,
        last_id=truth.last_id,
        loot=truth.loot,
    )
    fight.statuses = {name: _status(secrets, name, truth, fight) for name in known}
    if is_felt:
        fight.statuses[UNSEEN], fight.footings[UNSEEN] = Status(hp=0, fate="removed"), Footing()
    for lasting in lastings:
        fight.apply(LastingChanged(lasting=lasting))
    return fight


def known_clock(secrets: SecretNames, clock: Clock) -> Clock:
    order = tuple(slot for slot in clock.order if slot.name not in secrets.hidden)
    index = sum(slot.name not in secrets.hidden for slot in clock.order[: clock.index])
    return clock.but(order=order, index=max(min(index, len(order) - 1), 0))


def _sheets(secrets: SecretNames, truth: Fight, *, has_stand_in: bool) -> dict[str, Sheet]:
    """The same table for the same knowledge, because the rules cache by its identity."""
    auras = {(one.source, one.power) for one in truth.all_lastings() if one.while_in}
    key = (secrets.hidden, secrets.shown, frozenset(auras), has_stand_in)
    tables = _remembered(truth.sheets)
    if key not in tables:
        sheets = {
            name: _blank(secrets, sheet, {aura for owner, aura in auras if owner == name})
            if secrets.guards(name)
            else sheet
            for name, sheet in truth.sheets.items()
            if name not in secrets.hidden
        }
        tables[key] = sheets | ({UNSEEN: _STAND_IN} if has_stand_in else {})
    table: dict[str, Sheet] = tables[key]
    return table


def _blank(secrets: SecretNames, sheet: Sheet, auras_felt: set[str | None]) -> Sheet:
    powers = tuple(one for one in sheet.powers if (sheet.kind, one.name) in secrets.shown)
    auras = tuple(aura for aura in sheet.auras if aura.name in auras_felt)
    key = tuple(one.name for one in powers), auras
    blanks = _remembered(sheet)
    if key not in blanks:
        blanks[key] = BlankSheet(
            **{field: getattr(sheet, field) for field in VISIBLE_ON_SHEET},
            max_hp=max(by_level.hit_points(sheet.level, "skirmisher", "standard"), 2),
            defenses=by_level.defenses(sheet.level, "skirmisher"),
            powers=powers,
            auras=auras,
        )
    blank: Sheet = blanks[key]
    return blank.but(owner=None) if blank.owner in secrets.hidden else blank


def _status(secrets: SecretNames, name: str, truth: Fight, known: Fight) -> Status:
    status = truth.statuses[name]
    if secrets.guards(name):
        sheet = known.sheets[name]
        hp = sheet.bloodied_value if truth.is_bloodied(name) else sheet.max_hp
        visible = {field: getattr(status, field) for field in VISIBLE_IN_STATUS}
        status = Status(hp=hp if status.hp > 0 else 0).but(**visible)
    if not secrets.hidden:
        return status
    # A round has fewer slots without the hidden, and an engagement lasts one round.
    earliest = truth.clock.tick - len(known.clock.order)
    engaged = {
        other: max(tick, earliest)
        for other, tick in status.engaged.items()
        if truth.has_engaged(name, other)
    }
    forgetful: Status = secrets.forgetting(status.but(engaged=engaged))
    return forgetful


def known_lasting(secrets: SecretNames, lasting: Lasting) -> Lasting | None:
    """An effect as its bearer knows it."""
    if lasting.target in secrets.hidden:
        return None
    if lasting.ruling and secrets.guards(lasting.target):  # it is as secret as a trait
        seen = tuple(one for one in lasting.riders if one.rider == "condition")
        seen = tuple(one for one in seen if not one.only_if)
        bare = Lasting(id=lasting.id, target=lasting.target, riders=seen, since=lasting.since)
        return secrets.masked(bare.but(until=lasting.until, whose=lasting.whose)) if seen else None
    if lasting.source not in secrets.hidden:
        return secrets.masked(lasting)
    if lasting.while_in and secrets.guards(lasting.target):
        return None
    bare = Lasting(id=lasting.id, target=lasting.target, riders=lasting.riders, source=UNSEEN)
    timing = {
        field: getattr(lasting, field) for field in ("until", "whose", "since", "against", "chosen")
    }
    return secrets.masked(bare.but(**timing), blank_text=True)


def _zone(secrets: SecretNames, zone: Zone) -> Zone:
    is_unseen = zone.owner in secrets.hidden
    zone = secrets.masked(
        zone.but(inside=secrets.without_hidden(zone.inside)), blank_text=is_unseen
    )
    return zone.but(power=UNKNOWN_POWER) if is_unseen else zone


_STAND_IN = BlankSheet(
    name=UNSEEN,
    kind=UNSEEN,
    side="foes",
    pronouns="it",
    max_hp=1,
    defenses=Defenses(ac=0, fortitude=0, reflex=0, will=0),
)


@by_identity
def _remembered(_: object) -> dict[object, Any]:
    """What has been made of a sheet, or of a table of sheets."""
    return {}
