"""Builds the public view of a fight, or of one creature's sheet."""

from assistant.presentation.blanks import creatures, is_blank
from assistant.presentation.display.cards import power_view, trait_views
from assistant.presentation.display.effects import describe_lasting
from assistant.views import BandView, CreatureView, EffectView, MeleeView, View, ZoneView
from rules import survey
from rules.kit import by_identity
from rules.model.fight import Fight
from rules.model.sheet import Sheet
from rules.referee import Referee

BLANKED = ("hp", "max_hp", "temp_hp", "surges", "defenses", "action_points")


def fight_view(title: str, fight: Fight) -> View:
    turn = None if fight.clock.over else fight.actor
    bands = (
        BandView(
            number=number,
            name=band.name,
            description=band.description,
            difficult=band.difficult,
            cover=band.cover is True,
            creatures=tuple(one for one in fight.present() if fight.footings[one].band == number),
        )
        for number, band in survey.bands(fight).items()
    )
    return View(
        title=title,
        ruleset=fight.setting.ruleset,
        round=fight.clock.round,
        turn=turn,
        over=fight.clock.over,
        winner=fight.clock.winner,
        order=tuple(slot.name for slot in fight.clock.order if fight.is_present(slot.name)),
        actions_left=tuple(Referee(fight).actions_left()) if turn else (),
        creatures=tuple(_creature(name, fight) for name in creatures(fight)),
        zones=tuple(ZoneView.model_validate(z, from_attributes=True) for z in fight.zones.values()),
        bands=tuple(bands),
        melees=tuple(MeleeView(**vars(melee)) for melee in survey.melees(fight)),
        width=fight.setting.width,
        features=tuple(survey.features(fight)),
    )


@by_identity
def sheet_view(sheet: Sheet) -> CreatureView:
    """A creature that is in no fight."""
    return CreatureView(
        name=sheet.name,
        kind=sheet.kind,
        side=sheet.side,
        size=sheet.size,
        level=sheet.level,
        hp=sheet.max_hp,
        max_hp=sheet.max_hp,
        surges=sheet.surges,
        speed=sheet.speed,
        initiative_bonus=sheet.initiative,
        defenses=sheet.defenses,
        powers=tuple(power_view(power, sheet) for power in sheet.powers),
        traits=trait_views(sheet),
    )


def _creature(name: str, fight: Fight) -> CreatureView:
    sheet, status, footing = fight.sheets[name], fight.statuses[name], fight.footings[name]
    effects = (
        EffectView(
            text=describe_lasting(lasting, fight),
            until=lasting.until,
            whose=lasting.whose,
            source=lasting.source,
            power=lasting.power,
        )
        for lasting in fight.lastings_on(name)
    )
    view = sheet_view(sheet).but(
        hp=status.hp,
        temp_hp=status.temp_hp,
        surges=status.surges,
        conditions=tuple(sorted(fight.conditions(name))),
        adjacent=tuple(sorted(fight.adjacent(name))),
        band=footing.band if fight.is_present(name) else None,
        distance=survey.distances(fight, name) if footing.band is None else None,
        fate=status.fate,
        bloodied=fight.is_bloodied(name),
        dying=fight.is_dying(name),
        hidden=status.secret,
        action_points=status.action_points,
        altitude=footing.altitude,
        spot=footing.spot,
        covered=footing.covered,
        effects=tuple(effects),
    )
    if is_blank(name, fight):
        return view.but(**dict.fromkeys(BLANKED), traits=())
    left = (Referee(fight).uses_left(name, power) for power in sheet.powers)
    powers = (power.but(uses_left=uses) for power, uses in zip(view.powers, left, strict=True))
    return view.but(powers=tuple(powers))
