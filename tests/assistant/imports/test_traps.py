from assistant.content.imports.results import CardLine, CardText
from assistant.content.imports.traps import trap_sheet


def trap(lines):
    printed = tuple(CardLine(label=label, text=text) for label, text in lines.items())
    return trap_sheet(CardText(kind="trap", name="Soot Fall (Elite)", lines=printed))


def test_the_older_layout_gives_its_trigger_attack_and_countermeasures():
    sheet = trap({
        "Kind": "Level 4 Elite Blaster XP 350",
        "Perception": "✦ DC 18: Soot trickles from the flue.\nInitiative +3",
        "Trigger": "Someone steps onto the hearth.",
        "Attack ✦ Fire": "Standard Action Close burst 1\nAttack: +7 vs. Reflex\n"
        "Hit: 2d6 fire damage.\nMiss: Half damage.",
        "Countermeasures": "✦ The flue can be smashed (AC 12, other defenses 9; hp 30).\n"
        "✦ Thievery DC 21: Working the damper disables it (3 successes before 2 failures).",
    })  # fmt: skip
    (power,) = sheet.powers

    assert (sheet.name, sheet.level, sheet.rank, sheet.initiative) == ("Soot Fall", 4, "elite", 3)
    assert (sheet.max_hp, sheet.defenses.ac, sheet.defenses.will) == (30, 12, 9)
    assert (sheet.trap.detect, sheet.trap.disable) == (18, {"thievery": 21})
    assert (sheet.trap.stepped_into, sheet.trap.successes) == (True, 3)
    assert (power.action, power.attack, power.miss) == ("standard", "+7 vs. Reflex", "Half damage.")
    assert "smashed" in sheet.traits[0].effect


def test_the_newer_layout_has_its_trigger_in_its_power():
    sheet = trap({
        "Kind": "Level 2 Trap XP 125",
        "Numbers": "Object\nDetect Perception DC 20",
        "Triggered Actions": "",
        "Smother (poison) ✦ Encounter": "Trigger: A creature enters the hearth.\n"
        "Attack (Opportunity Action): Melee 1 (the triggering creature); +5 vs. Fortitude\n"
        "Hit: 1d8 poison damage.",
        "Countermeasures": "✦ Disable: Arcana or Nature DC 13 (standard action).",
    })  # fmt: skip
    (power,) = sheet.powers

    assert sheet.trap.trigger == "A creature enters the hearth."
    assert sheet.trap.disable == {"arcana": 13, "nature": 13}
    assert (power.name, power.usage, power.action) == ("Smother", "encounter", "opportunity")
    assert "attacks" in sheet.immune
