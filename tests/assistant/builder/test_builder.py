"""What the steps of a line do to the encounter."""

import shutil
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant import Table
from assistant.builder.builder import Builder
from assistant.content.imports.library import Library
from assistant.content.loading import parse_encounter
from assistant.saves.folder import new_save_path
from intents.steps import KEYS, VERBS, Step
from rules.binding import card_for
from rules.model.trees import holes

SAMPLES = Path(__file__).parents[1] / "imports" / "samples"
FIELD = 'ground bands=3; area "road"; area "well"; area "barn"'


def test_one_line_can_describe_a_whole_fight(build):
    built = build(
        'add "soldiers" n=3 level=2 far_end; add "minions" n=4 far_end; party "friends/";'
        ' area "burnt chapel" middle cover; ground bands=5'
    )

    assert (built.faults, built.encounter.title) == ([], "Old mill")
    assert built.places == "- - burnt chapel - -"
    assert built.foes == "3 Soldier L2 soldier @5; 4 Minion L2 skirmisher @5"
    assert (built.bands["Ida"], built.sheet("Minion 1").max_hp) == (2, 1)
    assert built.said[-1].text == "499 XP: a level 6 encounter, hard for 2 heroes of level 4."


def test_a_fight_can_be_described_for_distances(build):
    built = build(
        'ground ft=10; area "tunnel" doorway; area dark all',
        'party sample; add "soldiers" n=2 guard at="doorway" short',
        'add "archer" sq=15 hidden; add "ogre" ft=30; add "imp" at="archer"; party surprised',
    )
    setting, start = built.encounter.setting, built.encounter.start

    assert not built.faults
    assert (setting.ruleset, setting.width, setting.features) == ("distances", 2, ("doorway",))
    assert built.each(lambda one: one.footing.spot)["Soldier 2"] == "guard"
    gaps = {foe: gap for hero, foe, gap in start.distance if hero == "Ragna"}
    assert gaps == {"Soldier 1": "short", "Soldier 2": "short", "Archer": 15, "Ogre": 6, "Imp": 15}
    assert (len(start.surprised), setting.light) == (4, "dark")


@pytest.mark.parametrize(
    ("lines", "foes"),
    [
        ('add "goblin archers" n=12 half', "6 Goblin Archer L1 artillery"),
        ('add "yetis" n=2 level=5 brute', "2 Yeti L5 brute"),
        ('add "knights of ash" n=2', "2 Knight of Ash L1 soldier"),
        ('add "brutes" n=4 band=2 last=3', "2 Brute L1 brute @2; 2 Brute L1 brute @3"),
        ('add "brutes" n=4 both_ends|recount n=6', "3 Brute L1 brute @1; 3 Brute L1 brute @7"),
        ('add "ogre" band=5; add "imp" at="ogre" behind', "1 Ogre L1 brute @5; 1 Imp L1 lurker @6"),
        ('party band=3; add "ogre" at="party" behind', "1 Ogre L1 brute @2"),
        ('ground bands=5; add "ogre" long', "1 Ogre L1 brute @5"),
        ('add "ogres" n=2|change lurker|add n=2|add n=1', "5 Ogre L1 lurker"),
        ('add "ogre"; add "imp"|change level=3', "1 Ogre L3 brute; 1 Imp L3 lurker"),
        ('add "ogre"; add "imp"|drop "ogre"', "1 Imp L1 lurker"),
        ('add "ogres" n=4 band=2|add "ogre" level=3|drop "ogres" level=1', "1 Ogre L3 brute"),
        ('add "brutes" n=3 level=2 band=6|swap "brutes" with="guards"', "3 Guard L2 soldier @6"),
        ('add "brutes" n=3|swap with="ogre" n=1', "1 Ogre L1 brute"),
        ('add "wolves" n=2|change minion', "2 Heath Wolf L2 skirmisher"),
        ('add "imp"|rename "imp" called="Moss"|change "imp" harder', "1 Moss L2 lurker"),
        ('add "lurkers" n=2 called="cave stalkers"', "2 Cave Stalker L1 lurker"),
        ('add "ogres" n=4|change half artillery', "2 Ogre L1 brute; 2 Ogre L1 artillery"),
        ('add "crocodiles" n=2|change "crocs" level=3', "2 Crocodile L3 brute"),
        ('add "ogre"|change "orge" level=3', "1 Ogre L3 brute"),
        ('add "imp"; add "ape" elite|change "boss" level=3', "1 Imp L1 lurker; 1 Ape L3 brute"),
        ('add "grells" n=2 artillery|change "archers" band=2', "2 Grell L1 artillery @2"),
        ('add "grells"|party n=4 level=5', "3 Grell L5 skirmisher"),
        ('add "grells"|> 4', "4 Grell L1 skirmisher"),
        ('add "grell" level=2|party n=4 level=5', "1 Grell L2 skirmisher"),
        ('party n=4 level=9|add "wolves" n=2', "2 Wolf L9 skirmisher"),
        ('party n=4 level=2|add "wolves" n=2', "2 Heath Wolf L2 skirmisher"),
        ('party sample|add "wizard" level=8 elite artillery', "1 Wizard L8 artillery"),
        ('add "brutes" n=3 level=2|budget harder', "3 Brute L3 brute"),
        ('add "brutes" n=3 level=2|budget easier|budget easier', "2 Brute L1 brute"),
        ('add "ogre"|> start over|add "imp"', "1 Imp L1 lurker"),
        ('add "ogre"|> start over|> undo', "1 Ogre L1 brute"),
        ('add "ogre"|ground bands=9; add "imps" n=2|> oops, undo that', "1 Ogre L1 brute"),
    ],
)  # fmt: skip
def test_foes(build, lines, foes):
    built = build(*lines.split("|"))

    assert (built.foes, built.faults, built.builder.question) == (foes, [], None)


@pytest.mark.parametrize(
    "lines",
    [
        'change n=2 at="well"|change rest band=3',
        'change n=2 at="well"; change n=4 at="barn"',
        'change "grells" n=2 band=2|change "grells" rest at="barn"',
        'change n=1 at="well"|change n=1 at="well"|change n=4 at="barn"',
    ],
)
def test_a_group_is_shared_out_and_the_rest_are_those_left(build, lines):
    built = build(FIELD, 'add "grells" n=6', *lines.split("|"))

    assert sorted(built.bands.values()) == [2, 2, 3, 3, 3, 3]


@pytest.mark.parametrize("verb", ["change", "arrive", 'change "he"', 'add "Voss"'])
def test_he_comes_out_in_round_3(build, verb):
    built = build('add "guards" n=2', 'add "boss" called="Voss"', f"{verb} round=3")

    assert list(built.bands) == ["Guard 1", "Guard 2", "Voss"]
    assert built.text.count("arrives: 3") == 1


def test_a_hero_can_be_given_potions_and_other_things(build):
    built = build('party "friends/"', 'change "Ida" with="two potions and a rope"')
    ida = built.sheet("Ida")
    potion = ida.power("Potion of Healing")

    assert (list(built.bands), potion.uses, potion.is_consumable) == (["Bo", "Ida"], 2, True)
    assert not list(holes(card_for(potion, ida)))
    assert [trait.name for trait in ida.traits] == ["A rope"]


@pytest.mark.parametrize(
    ("lines", "names"),
    [
        ("party sample|party sample level=2", "Ragna Corbin Dorrit Sorrel"),
        ("party n=2|party n=3", "Ragna Corbin Dorrit"),
        ('party sample; drop "wizard"', "Ragna Corbin Dorrit"),
        ('party "friends"; drop "Bo"', "Ida"),
        ('party "friends/*.yaml"', "Bo Ida"),
        ('add "Bo" file="friends/"', "Bo"),
        ('add "fighter" called="Bo" ally; add "Al" level=3 ally', "Bo Al"),
        ('party "friends/"|add "fighter" called="Ida" level=3 ally', "Bo Ida"),
    ],
)
def test_parties(build, lines, names):
    built = build(*lines.split("|"))

    assert (list(built.bands), built.faults, built.foes) == (names.split(), [], "")


@pytest.mark.parametrize(
    ("lines", "places"),
    [
        (FIELD, "road well barn"),
        ('ground bands=4; area "bog" n=2 near_end; area "pit"; area "mud" rest', "bog bog pit mud"),
        ('ground bands=4; area "woods" n=2 far_end', "- - woods woods"),
        ('ground bands=3; area "woods" band=1 band=3', "woods - woods"),
        ('ground bands=5|area "yard"; area "stable"; area "a loft"', "- yard stable loft -"),
        ('area "yard"; area "ford"|ground bands=3|area "yard" band=3', "- ford yard"),
        ('ground bands=3|area "yard"; area "loft"|area "ford" band=2', "yard ford loft"),
        ('ground bands=3; area "ford" band=1|area "ford" band=2', "- ford -"),
        ('ground bands=3; area "ford" band=1|area "mud" all difficult', "ford mud mud"),
        (f'{FIELD}|swap "road" with="barn"', "barn well road"),
        (f'{FIELD}|drop "well"', "road - barn"),
    ],
)  # fmt: skip
def test_places(build, lines, places):
    built = build(*lines.split("|"))

    assert (built.places, built.faults) == (places, [])


@pytest.mark.parametrize(
    ("line", "places", "grell"),
    [
        ('area "well" called="fountain"', "road fountain barn", 2),
        ('swap "well" with="fountain"', "road fountain barn", 2),
        ('rename "well" called="fountain"', "road fountain barn", 2),
        ('area "well" band=3', "road barn well", 3),
        ('area "loft"', "road well barn loft", 2),
        ('area "ford" at="road" behind', "road ford well barn", 3),
        ('area "ditch" at="road" ahead', "ditch road well barn", 3),
    ],
)
def test_places_change_under_whoever_is_in_them(build, line, places, grell):
    built = build(FIELD, 'add "grell" at="well"', line)

    assert (built.places, built.bands, built.faults) == (places, {"Grell": grell}, [])


def test_terrain_can_be_given_and_taken_away(build):
    built = build(
        FIELD,
        'area band=1 last=3 difficult; area "well" cover dark; area "barn" ft=3',
        'area "road" difficult not; add "ogre"',
    )
    terrain = [
        (b.difficult, b.cover, b.cover_height, b.sight) for b in built.encounter.setting.bands
    ]

    assert terrain == [
        (False, False, None, None),
        (True, True, None, "dark"),
        (True, True, 3, None),
    ]


@pytest.mark.parametrize("answer", ["> 5", "> band 5", "> the fifth one", 'area "loft" band=5'])
def test_a_new_place_takes_a_plain_band_until_it_is_given_one(build, answer):
    lines = "ground bands=5", 'add "ogre" at="loft"'

    assert build(*lines).bands == {"Ogre": 3}
    assert "guess" in build(*lines).shown
    assert build(*lines, answer).bands == {"Ogre": 5}


def test_resistances_and_how_a_creature_starts(build):
    built = build(
        'add "brutes" n=2 hp=41 ac=20 resist=5 fire hidden; change immune opt="fear" poison',
        'change "brutes" vulnerable=10 radiant; change "brutes" n=1 bloodied invisible',
        'change "brutes" hidden not',
    )
    brute, hurt = built.sheet("Brute 1"), built.encounter.creatures[1]

    assert (brute.resist, brute.vulnerable) == ({"fire": 5}, {"radiant": 10})
    assert (set(brute.immune), brute.defenses.ac) == ({"fear", "poison"}, 20)
    assert (hurt.damage_taken, hurt.conditions, hurt.secret) == (21, ("invisible",), False)


def test_a_ready_made_monster_can_change_level_and_rank(build):
    wolf = build('add "wolf"').sheet("Heath Wolf")
    grown = build('add "heath wolf" level=5').sheet("Heath Wolf")
    elite = build('add "heath wolf"', 'change "wolf" elite').sheet("Heath Wolf")

    assert (grown.defenses.ac - wolf.defenses.ac, grown.max_hp - wolf.max_hp) == (3, 24)
    assert int(grown.powers[0].attack.split()[0]) - int(wolf.powers[0].attack.split()[0]) == 3
    assert (elite.max_hp, elite.rank) == (2 * wolf.max_hp, "elite")


def test_what_is_said_of_a_side_holds_for_those_who_join_it_later(build):
    built = build('change "monsters" auto; party own_dice', 'add "lurker"; party sample')

    assert "monsters: auto" in built.text
    assert built.each(lambda one: one.own_dice)["Ragna"]


@pytest.mark.parametrize("level", [1, 4, 10])
@pytest.mark.parametrize(
    "foes", ["q difficulty", 'add "brutes" n=2; add "minions" n=6', 'add "brute" solo']
)
@pytest.mark.parametrize("difficulty", ["standard", "hard", "deadly"])
def test_a_fight_can_be_ordered_by_its_difficulty(build, difficulty, foes, level):
    built = build(f"party n=5 level={level}", foes, f"budget {difficulty}")

    assert f"{difficulty} for 5 heroes" in built.text.splitlines()[0]


def test_a_difficulty_can_bring_its_own_party(build):
    assert "easy for 3 heroes of level 6" in build("budget easy n=3 level=6").text


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ('ground bands=3; add "lurker" band=4', "from 1 to 3"),
        ('add "lurker" level=99', "from 0 to 40"),
        ('add "minions" n=5000', "2,000"),
        ('party "nowhere/"', "no file or folder nowhere/"),
        ('ground bands=7; add "lurker" sq=8', "Distances"),
        ('ground use_distances; add "lurker" band=2', "no bands"),
        ('drop "dragon"', "nobody like that"),
        ('change "brute" n=2 hidden', "only 1"),
        ('add "ogre" file="friends/"', "Bo and Ida"),
        ("party last_time", "No such fight"),
    ],
)
def test_a_step_that_cannot_be_done_is_named_and_its_line_kept_in_the_file(build, line, named):
    built = build('add "brute"', line)

    assert (len(built.faults), list(built.bands)) == (1, ["Brute"])
    assert named in built.faults[0]
    assert f"# Not used: {line}" in built.text


def test_the_file_lists_only_what_was_never_put_right(build):
    built = build('ground bands=5; add "ogre" band=9', 'drop "hag"', 'ground bands=9; add "ogre"')

    assert [row for row in built.text.splitlines() if "Not used" in row] == [
        '# Not used: drop "hag"'
    ]


def test_a_bad_file_in_a_folder_is_named_and_the_others_are_taken(build, tmp_path):
    (tmp_path / "friends" / "Cy.yaml").write_text("creatures: [")
    built = build('party "friends/"')

    assert set(built.bands) == {"Bo", "Ida"}
    assert "Cy.yaml, line 1" in built.faults[0]


def test_an_imported_hero_stays_in_its_own_file(build, tmp_path):
    shutil.copy(SAMPLES / "hero.dnd4e", tmp_path / "friends")
    built = build('party "friends/"')
    armed = build('party "friends/hero.dnd4e"', 'change with="a potion"')

    assert "- {file: friends/hero.dnd4e, side: party}" in built.text
    assert "file: friends/hero.dnd4e" in armed.text
    assert armed.encounter.creatures[0].sheet.power("Potion of Healing")


def test_a_pasted_stat_block_joins_the_encounter_and_the_library(build):
    built = build("> " + (SAMPLES / "new-layout.txt").read_text("utf-8"), 'add "stalkers" n=2')

    assert built.foes == "3 Reed Stalker L2 lurker"
    assert [sheet.name for sheet in Library().listings()] == ["Reed Stalker"]


def test_the_party_never_starts_among_the_foes(build):
    built = build('ground bands=5; add "Al" ally level=1; add "rat" band=2; add "ogres" n=2 band=5')

    assert built.bands["Al"] == 1


@pytest.mark.parametrize("line", ["party last_time", 'party "farm" last_time', 'party "farm-1"'])
def test_the_party_can_come_from_the_last_fight(build, line):
    save = new_save_path("farm")
    save.parent.mkdir(parents=True, exist_ok=True)
    with Table.open("farm", seed=1, save=save) as table:
        heroes = [one.name for one in table.view().creatures if one.side == "party"]
    built = build(line)

    assert (sorted(built.bands), built.faults) == (sorted(heroes), [])
    assert "--party farm-1" in built.shown


def part_of(key):
    words = st.sampled_from(["brutes", "the mill", "party", "he", "Ragna", "the", ".", "2", "of"])
    values = {"words": words, "number": st.integers(0, 9)}
    return st.tuples(st.just(key), values.get(KEYS.get(key), st.none()))


def step_of(verb):
    parts = st.lists(st.sampled_from(sorted(VERBS[verb])).flatmap(part_of), max_size=3)
    named = st.lists(part_of("text"), max_size=int("text" in VERBS[verb]))
    return st.builds(lambda one, more: Step(verb, (*one, *more)), named, parts)


PREPARING = "add change drop recount swap rename area ground party budget title describe".split()


@settings(max_examples=80)
@given(steps=st.lists(st.sampled_from(PREPARING).flatmap(step_of), min_size=1, max_size=5))
def test_any_steps_get_an_answer_and_leave_a_file_that_loads(bestiary, steps):
    builder = Builder(Path("nowhere/mill.yaml"), bestiary)
    for step in (Step("add", (("text", "brutes"), ("n", 2))), *steps):
        assert builder.do("a line", (step,), is_settled=True)

    assert not builder.draft.groups or parse_encounter(builder.file_text(), builder.path)
