"""Does what the wishes of a line ask, each by its own kind's rules."""

from pathlib import Path

from assistant.builder.balancing import balance
from assistant.builder.bestiary import Bestiary
from assistant.builder.cast import cast
from assistant.builder.draft import EncounterDraft
from assistant.builder.places import Change, describe_place, lay_ground, list_places, set_scene
from assistant.builder.summary import group_text
from assistant.builder.words import say
from assistant.lines import Line
from intents.descriptions.wishes import (
    Budget,
    Caption,
    Creatures,
    Ground,
    Place,
    Places,
    Rough,
    Scenery,
    Wish,
)


def attempt(
    draft: EncounterDraft,
    wish: Creatures | Place | Places | Scenery | Rough | Ground | Budget | Caption,
    bestiary: Bestiary,
    folder: Path,
) -> tuple[Change, list[str]]:
    match wish:
        case Creatures():
            return cast(draft, wish, bestiary, folder)
        case Place():
            return describe_place(draft, wish), []
        case Places():
            return list_places(draft, wish), []
        case Scenery():
            return set_scene(draft, wish.text), []
        case Rough():
            return (draft, [say("rough", text=wish.text, number=wish.number)]), []
        case Ground():
            return lay_ground(draft, wish), []
        case Budget():
            return balance(draft, wish), []
        case Caption():
            echo = say("caption", field=wish.field, value=wish.value)
            return (draft.but(**{wish.field: wish.value}), [echo]), []


def in_order(wishes: list[Wish]) -> list[Wish]:
    """ "The far end" depends on the field, "the ogre" on files, and difficulty on everyone."""
    removes = any(isinstance(wish, Creatures) and wish.verb == "remove" for wish in wishes)

    def turn(wish: Wish) -> int:
        is_file = isinstance(wish, Creatures) and wish.sources and not (wish.words or wish.where)
        return (
            0
            if isinstance(wish, Ground)
            else 1
            if is_file and not removes
            else 2 + isinstance(wish, Budget)
        )

    return sorted(wishes, key=turn)


def also_moved(before: EncounterDraft, after: EncounterDraft, told: list[Line]) -> list[str]:
    """Those who went with their place, to one they had waited for, or to the party's level."""
    stood = {(group.name, group.band, group.level) for group in before.groups}
    movable = (one for one in after.groups if one.band or one.follows_party)
    moved = (one for one in movable if (one.name, one.band, one.level) not in stood)
    texts = (group_text(group, after) for group in moved)
    untold = (text for text in texts if not any(line.text.endswith(text) for line in told))
    return [say("changed", group=text) for text in untold]
