import pytest

from intents.descriptions.reader import read_description
from intents.descriptions.subjects import Known
from intents.descriptions.wishes import Creatures, Place, Scenery, Unread

KNOWN = Known(creatures=["Orc Archer"], nouns=["ogre", "wolf", "harpy"], places=["old barn"])


def read(line):
    return read_description(line, KNOWN)


@pytest.mark.parametrize(
    ("line", "count", "words", "level", "role", "rank"),
    [
        ("2 lvl 3 brutes", 2, "brute", 3, "brute", None),
        ("twenty-four L2 kobold minions", 24, "kobold minion", 2, None, "minion"),
        ("a pair of 4th-level elite guards", 2, "elite guard", 4, "soldier", "elite"),
        ("half a dozen skirmshers, level 1", 6, "skirmisher", 1, "skirmisher", None),
        ("Three Harpies", 3, "Harpy", None, None, None),
        ("a pack of five dire wolves", 5, "dire wolf", None, None, None),
        ("three level 6 knights of ash", 3, "knight of ash", 6, "soldier", None),
        ("goblin minion ×8", 8, "goblin minion", None, None, "minion"),
        ("3x lurker", 3, "lurker", None, "lurker", None),
        ("4 bandits (level 2 scouts)", 4, "bandit", 2, "skirmisher", None),
        ("their leader, an elite level 3 soldier", 1, "leader", 3, "soldier", "elite"),
        ("4 orc archers", 4, "Orc Archer", None, None, None),
    ],
)
def test_a_group_is_read_by_its_parts(line, count, words, level, role, rank):
    (group,) = read(line)
    said = group.particulars

    assert (group.count, " ".join(group.words)) == (count, words)
    assert (said.level, said.role, said.rank) == (level, role, rank)


@pytest.mark.parametrize(
    ("line", "kind"),
    [
        ("an ogre in the middle", Creatures),
        ("a mill in the middle", Place),
        ("a guard tower in band 2", Place),
        ("a tower guard in band 2", Creatures),
        ("band 2 is a wolf", Creatures),
        ("band 2 is a whatsit", Place),
        ("a whatsit in band 2", Unread),
        ("the barn is difficult", Place),
        ("an ogre or a wolf", Unread),
        ("buff the ogres", Unread),
        ("a bridge over a chasm in band 3", Place),
        ("a scuffle in a tavern", Scenery),
    ],
)
def test_places_are_told_from_creatures_and_doubt_is_not_guessed_at(line, kind):
    assert [type(wish) for wish in read(line)] == [kind]


@pytest.mark.parametrize(
    ("line", "bands"),
    [
        ("a brute and an ogre in band 5", [(5,), (5,)]),
        ("in the 5th band, a brute and an ogre", [(5,), (5,)]),
        ("a brute in band 2 and an ogre", [(2,), None]),
        ("a brute; an ogre in bands 3-5", [None, (3, 4, 5)]),
    ],
)
def test_a_location_covers_the_list_that_it_begins_or_ends(line, bands):
    assert [wish.where and wish.where.bands for wish in read(line)] == bands


@pytest.mark.parametrize(
    "path", ["party", "party/", "../a-b/c.d.dnd4e", r"C:\games\pcs", '"our pcs"']
)
def test_a_path_is_taken_whole(path):
    (party,) = read(f"my party from {path}.")

    assert (party.side, party.sources) == ("party", (path.strip('"'),))
