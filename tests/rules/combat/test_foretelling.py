from rules.model.actions import Told, ToldRoll, Use

REROLL = {
    "usage": "encounter",
    "action": "free",
    "effect": "Reroll the attack roll. Use the new roll, even if it is worse.",
}
RIPOSTE = {
    "usage": "encounter",
    "action": "free",
    "trigger": "You hit an enemy.",
    "effect": "You gain 5 temporary hit points.",
}


def sword(die):
    return Use(
        power="Sword", targets=("Orc",), told=Told(d20s=(ToldRoll(number=die, means="die"),))
    )


def test_a_reroll_declared_with_its_attack_takes_its_own_die_unasked(duel):
    fight = duel(REROLL).play(sword(2), Use(power="Trick", told=Told(d20s=(ToldRoll(number=11),))))

    assert [(one.die, one.outcome) for one in fight.reports("attack")] == [(11, "hit")]
    assert not fight.reports("spoiled")


def test_a_reroll_that_proves_needless_is_kept(duel):
    fight = duel(REROLL).play(sword(18), Use(power="Trick"))

    assert "not_called_for" in fight.notes()
    assert not fight.state.statuses["Ada"].spent


def test_any_power_declared_with_its_trigger_is_used_once(duel):
    fight = duel(RIPOSTE).play(sword(18), Use(power="Trick"))

    assert fight.state.statuses["Ada"].temp_hp == 5
    assert not fight.reports("spoiled")
