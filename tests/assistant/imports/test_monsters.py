import textwrap

import pytest

from assistant.content.appraisal import left_to_dm
from rules.notation import read_card


def test_the_old_layout_gives_every_number(imported):
    warden = imported("old-layout.txt")

    assert (warden.name, warden.level, warden.rank, warden.role) == (
        "Kiln Warden",
        6,
        "elite",
        "soldier",
    )
    assert (warden.max_hp, warden.initiative, warden.speed, warden.fly) == (144, 7, 5, 3)
    assert dict(warden.defenses) == {"ac": 22, "fortitude": 20, "reflex": 17, "will": 18}
    assert (warden.resist, warden.vulnerable) == ({"fire": 10}, {"cold": 5})
    assert (warden.immune, warden.regeneration) == (("disease", "poison"), 5)
    assert (warden.size, warden.skills) == ("large", {"perception": 9, "athletics": 12})
    assert [(aura.name, aura.size) for aura in warden.auras] == [("Baking Heat", 2)]


def test_an_old_power_is_taken_apart(imported):
    warden = imported("old-layout.txt")
    door = warden.power("Open the Door")

    assert (door.usage, door.recharge, door.range, door.target) == (
        "recharge",
        5,
        "Close blast 3",
        "enemies",
    )
    assert (door.attack, door.miss) == ("+9 vs Reflex", "Half damage.")
    assert warden.power("Flare Up").action == "immediate reaction"
    assert [name for name, _ in left_to_dm(warden)] == ["Regeneration"]


def test_two_powers_of_one_name_are_told_apart_and_both_are_basic(imported):
    basics = [power.name for power in imported("old-layout.txt").powers if power.basic]

    assert basics == ["Poker", "Poker (Ranged)"]


def test_the_new_layout_runs_whole(imported):
    stalker = imported("new-layout.txt")

    assert [(power.name, power.action, power.usage) for power in stalker.powers] == [
        ("Jab", "standard", "at-will"),
        ("Hiss", "minor", "recharge"),
        ("Fold Away", "immediate reaction", "encounter"),
    ]
    assert (stalker.power("Hiss").range, stalker.power("Fold Away").uses) == ("Close burst 2", 2)
    assert read_card(stalker.power("Jab"), stalker).hit[1].failed_saves
    assert (len(stalker.auras), len(stalker.traits), list(left_to_dm(stalker))) == (1, 1, [])


def test_a_pages_pictures_give_basic_attacks_and_recharge_numbers(imported):
    mite = imported("page.html")

    assert (mite.name, mite.rank, mite.max_hp, mite.speed, mite.fly) == (
        "Soot Mite",
        "minion",
        1,
        0,
        6,
    )
    assert [power.name for power in mite.powers if power.basic] == ["Nip"]
    assert mite.power("Puff").recharge == 6
    assert read_card(mite.power("Smudge")).once_per == "round"


def test_a_lost_recharge_number_is_not_guessed(from_text, sample_text):
    (warden,) = from_text(sample_text("old-layout.txt").replace("recharge 5 6", "recharge ")).sheets

    assert warden.power("Open the Door").recharge is None
    assert "lost" in dict(left_to_dm(warden))["Open the Door"]


def test_the_monster_builder_gives_nested_lines_and_no_leftover_damage(imported):
    miller = imported("builder.monster")
    paddle, soak = (read_card(power, miller) for power in miller.powers)

    assert (miller.name, miller.level, miller.max_hp, miller.resist) == (
        "Drowned Miller",
        4,
        110,
        {"cold": 5},
    )
    assert [clause.effect for clause in paddle.hit] == ["damage", "impose", "secondary_attack"]
    assert paddle.hit[1].aftereffect
    assert (soak.hit, [clause.effect for clause in soak.effect]) == ((), ["heal"])
    assert (soak.recharged_by[0].event, soak.once_per) == ("bloodies", "round")
    assert (miller.auras[0].name, list(left_to_dm(miller))) == ("Undertow", [])


def from_a_book(text):
    name, kind, level, *rest = text.splitlines()
    sort, _, xp = level.partition(" XP")
    body = "\n".join(textwrap.fill(line, 56, break_on_hyphens=False) for line in rest)
    for clean, dirty in {
        "(standard, at-will) W": "(standard; at-will) ✦ W",
        "\nOpen the Door (": "\nC Open the Door (",
        "\nJab (poison) ": "\nm Jab (poison) • ",
        "5 6": "⚄ ⚅",
        "Reflex": "Refl ex",
        "fire damage": "fi re damage",
        "fly": "ﬂy",
        "-1": "–1",
        "Standard Actions": "STANDARD ACTIONS",
    }.items():
        body = body.replace(clean, dirty)
    return f"{name} {sort}\n{kind} XP{xp}\n{body}"


@pytest.mark.parametrize("name", ["old-layout.txt", "new-layout.txt"])
def test_a_paste_from_a_book_reads_like_a_clean_one(imported, from_text, sample_text, name):
    assert from_text(from_a_book(sample_text(name))).sheets == [imported(name)]


@pytest.mark.parametrize("name", ["old-layout.txt", "new-layout.txt"])
@pytest.mark.parametrize("case", [str.lower, str.upper])
def test_letter_case_changes_no_effect(imported, from_text, sample_text, name, case):
    def effects(sheet):
        cards = [read_card(power, sheet) for power in sheet.powers]
        return str(cards).lower(), sheet.defenses, sheet.max_hp, len(sheet.traits)

    assert effects(from_text(case(sample_text(name))).sheets[0]) == effects(imported(name))


def test_one_text_may_hold_several_monsters(from_text, sample_text):
    both = f"Wandering things\n\n{sample_text('old-layout.txt')}\n{sample_text('new-layout.txt')}"

    assert [sheet.name for sheet in from_text(both).sheets] == ["Kiln Warden", "Reed Stalker"]


def test_the_monster_builders_named_attacks_are_powers_of_their_own(from_text, sample_text):
    rays = """<MonsterPower><Name>Glances</Name><Action>Minor</Action><Attacks>
      <MonsterAttack><Name>Effect</Name><Range>Ranged 8</Range>
        <Effect><Description>It uses one glance.</Description></Effect></MonsterAttack>
      <MonsterAttack><Name>1. Sour Glance (acid)</Name>
        <Effect><Description>+7 vs. Will; 1d6 acid damage.</Description></Effect></MonsterAttack>
      <MonsterAttack><Name>2. Cold Glance</Name><Hit><Description>5 damage.</Description></Hit>
        <AttackBonuses><Number FinalValue="6"><Defense><ReferencedObject>
        <DefenseName>Reflex</DefenseName></ReferencedObject></Defense></Number></AttackBonuses>
      </MonsterAttack></Attacks></MonsterPower></Powers>"""
    (miller,) = from_text(sample_text("builder.monster").replace("</Powers>", rays)).sheets

    assert [
        (one.name, one.action, one.range, one.attack, one.hit) for one in miller.powers[2:]
    ] == [
        ("Sour Glance", "minor", "Ranged 8", "+7 vs. Will", "1d6 acid damage."),
        ("Cold Glance", "minor", "Ranged 8", "+6 vs Reflex", "5 damage."),
        ("Glances", "minor", "Ranged 8", None, None),
    ]
