"""Positions that prevent flanking, borrowed from Distances where the DM allows them (B23)."""

from itertools import pairwise

from rules.bands import adjacency
from rules.bands.ground import can_touch
from rules.model.actions import Position
from rules.model.base import Names
from rules.model.changes import SettingChanged
from rules.model.events import Noted
from rules.model.fight import Fight
from rules.model.questions import Choice, Refusal
from rules.model.terms import Feature
from rules.play import YES_OR_NO, Play


def is_sheltered(fight: Fight, name: str) -> bool:
    """In a corner, in a doorway, or in a line that still has someone beside it."""
    spot = fight.footings[name].spot
    if not fight.setting.options.positions:
        return False
    return spot in ("corner", "doorway") or (spot == "line" and bool(_line_mates(fight, name)))


def take_spot(play: Play, name: str, position: Position) -> None:
    spot = position.spot
    if not play.fight.setting.options.positions:
        play.forbid(Refusal(key="positions_off_in_bands", rule="B23", actor=name, final=True))
    if spot == "line":
        _join_line(play, name, position.targets)
    elif spot in ("corner", "doorway"):
        _require_feature(play, name, spot)
        play.update_footing(name, spot=spot)
        play.record(Noted(key="takes_spot_in_band", rule="B23", actor=name, word=spot))
    else:
        play.forbid(Refusal(key="spot_not_in_bands", rule="B23", actor=name, final=True))


def form_line(play: Play, members: Names) -> None:
    for one, other in pairwise(members):
        adjacency.squeeze_in(play, one, other)
        play.engage(one, [other])
    for member in members:
        play.update_footing(member, spot="line")
    play.record(Noted(key="forms_line_in_band", rule="B23", targets=members))


def _line_mates(fight: Fight, name: str) -> list[str]:
    _, allies = adjacency.by_side(fight, name, fight.adjacent(name))
    return [ally for ally in allies if fight.footings[ally].spot == "line"]


def _join_line(play: Play, name: str, named: Names) -> None:
    """With those named, or a line that stands, or the two nearest allies, if the DM agrees."""
    fight = play.fight
    near = [ally for ally in fight.allies(name) if can_touch(fight, name, ally)]
    _, allies = adjacency.by_side(fight, name, near)
    partners = (
        [ally for ally in allies if ally in named]
        or [ally for ally in allies if fight.footings[ally].spot == "line"]
        or sorted(allies, key=lambda ally: not fight.are_adjacent(name, ally))[:2]
    )
    if not partners:
        play.forbid(Refusal(key="nobody_for_line_in_band", rule="B23", actor=name, final=True))
    members = (name, *partners)
    if not all(fight.footings[ally].spot == "line" for ally in partners):
        ruling = Choice(
            kind="ruling", key="allow_line_in_band", rule="B23", actor=name, targets=members,
            options=YES_OR_NO,
        )  # fmt: skip
        play.warn(ruling)
    form_line(play, members)


def _require_feature(play: Play, name: str, feature: Feature) -> None:
    """The DM is asked once if the file does not say."""
    setting = play.fight.setting
    has = setting.features or ()
    if feature in has or (feature == "doorway" and "double door" in has):
        return
    ruling = Choice(
        kind="ruling", key="allow_spot_in_band", rule="B23", actor=name, word=feature,
        options=YES_OR_NO,
    )  # fmt: skip
    if feature in setting.lacks or not play.agrees(ruling):
        play.forbid(Refusal(key="no_such_spot_in_band", rule="B23", actor=name, word=feature))
    allow_feature(play, feature)


def allow_feature(play: Play, feature: Feature) -> None:
    setting = play.fight.setting
    features = tuple(dict.fromkeys((*(setting.features or ()), feature)))
    lacks = tuple(lacking for lacking in setting.lacks if lacking != feature)
    play.record(SettingChanged(setting=setting.but(features=features, lacks=lacks)))
