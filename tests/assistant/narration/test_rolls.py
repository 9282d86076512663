from rules.model.events import Checked, Damaged, Healed, Moved, Saved, Term, Used


def test_rows_line_up_and_show_the_whole_sum(stage):
    advantage = (Term(why="combat advantage", amount=2),)
    events = [
        Used(actor="Asha", power="Chop", shape="close burst"),
        *stage.roll("Asha", "Orc Grunt 1", 14, 22, terms=advantage, result="bloodied"),
        *stage.roll("Asha", "Orc Shaman", 2),
    ]

    assert stage.styled("roll", events) == [
        "Orc Grunt 1  14+7+2 = 23 vs AC 17  hit   22 damage, 18/40 hp, bloodied",
        "Orc Shaman      2+7 =  9 vs AC 17  miss",
        "  +2 combat advantage (Orc Grunt 1)",
    ]


def test_resistance_shows_its_arithmetic(stage):
    burn = Damaged(
        target="Asha", cause="ongoing", rolled=10, terms=(Term(why="resist fire", amount=-5),),
        amount=5, types=("fire",), absorbed=2, hp=37,
    )  # fmt: skip

    assert stage.styled("roll", [burn]) == [
        "Asha  ongoing  5 fire (2 temp), 37/40 hp",
        "  10 −5 resist fire = 5",
    ]


def test_long_names_and_many_terms_still_fit_80_columns(stage):
    name = "Aurelian Thrice-Crowned, Warden of the Northern Marches"
    stage.fight.sheets[name] = stage.fight.sheets["Bram"].but(name=name, kind=name)
    stage.fight.statuses[name] = stage.fight.statuses["Bram"]
    terms = tuple(Term(why=f"blessing number {number}", amount=1) for number in range(9))
    events = stage.attack("Orc Shaman", name, 15, terms=terms, types=("necrotic", "lightning"))

    for terse in (False, True):
        rows = [str(line) for line in stage.lines(events, terse=terse) if line.style == "roll"]
        assert max(map(len, rows)) <= 80


def test_terse_gives_the_numbers_and_no_prose(stage):
    move = Moved(actor="Asha", how="walk", band=2, die=3, needed=4)

    assert stage.text([move, *stage.attack("Asha", "Orc Shaman", 15)], terse=True).splitlines() == [
        "  Asha  d6: 3, needs 4 or less  made it  walk → band 2",
        "  Asha: Chop",
        "  Orc Shaman  15+7 = 22 vs AC 17  hit  8 damage, 32/40 hp",
    ]


def test_a_band_roll_that_cannot_fail_is_not_shown(stage):
    assert not stage.styled("roll", [Moved(actor="Asha", how="walk", band=2, die=3, needed=6)])


def test_heals_death_saves_and_checks_have_rows(stage):
    events = [
        Healed(target="Asha", amount=12, hp=30),
        Saved(actor="Bram", die=4, succeeded=False, failures=2),
        Checked(actor="Kit", skill="stealth", die=11, bonus=6, dc=15, succeeded=True),
    ]

    assert [" ".join(row.split()) for row in stage.styled("roll", events)] == [
        "Asha regains 12, 30/40 hp",
        "Bram death save 4 fails 2 of 3 failures",
        "Kit Stealth 11+6 = 17 vs DC 15 passes",
    ]
