"""What the place offers. The DM is asked once about anything that the file does not say (D8)."""

from rules.model.changes import SettingChanged
from rules.model.fight import Fight
from rules.model.questions import Choice
from rules.model.terms import Feature
from rules.play import YES_OR_NO, Play

COMES_WITH: dict[Feature, tuple[Feature, ...]] = {
    "wall": ("corner", "doorway", "double door"),
    "doorway": ("double door",),
}


def is_here(fight: Fight, feature: Feature) -> bool | None:
    """None: nobody has said."""
    setting = fight.setting
    if feature in setting.lacks:
        return False
    if feature in (*(setting.features or ()), *setting.offers):
        return True
    if setting.features is not None:
        # A file lists places to stand; it need not have thought of cover.
        implied = feature == "doorway" and "double door" in (*setting.features, *setting.offers)
        return None if feature == "cover" else implied
    return True if set(COMES_WITH.get(feature, ())).intersection(setting.offers) else None


def find(play: Play, name: str, feature: Feature) -> bool:
    """Whether the place has it, asking the DM if need be."""
    known = is_here(play.fight, feature)
    if known is not None:
        return known
    options = YES_OR_NO[::-1] if feature == "double door" else YES_OR_NO
    question = Choice(
        kind="ruling", key="is_feature_here", rule="D8", actor=name, word=feature, options=options
    )
    if feature == "cover":
        question = question.but(key="is_cover_here", rule=None)
    found = play.overruled or play.agrees(question)
    declare(play, feature, present=found)
    return found


def keep_the_move(play: Play, name: str) -> None:
    """After the DM's "no". A refusal would cost nothing either, but would forget the answer."""
    turn = play.fight.turn
    if turn and turn.actor == name != play.gratis and not play.has_just_moved(name):
        play.update_turn(actions=(*turn.actions, "move"), taken=max(0, turn.taken - 1))


def declare(play: Play, feature: Feature, *, present: bool) -> None:
    setting = play.fight.setting
    offers = tuple(one for one in setting.offers if one != feature)
    lacks = tuple(one for one in setting.lacks if one != feature)
    if present:
        setting = setting.but(offers=(*offers, feature), lacks=lacks)
    else:
        setting = setting.but(offers=offers, lacks=(*lacks, feature))
    play.record(SettingChanged(setting=setting))
