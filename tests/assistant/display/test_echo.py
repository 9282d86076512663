from typing import get_args

import pytest

from assistant.presentation.display.echo import echo
from rules.model import actions as a
from rules.model.fight import Fight
from rules.model.status import Turn

FIGHT = Fight(turn=Turn(actor="Osk", tick=1))
REQUIRED = {
    "spot": "corner", "skill": "stealth", "condition": "dazed", "amount": 2, "to": "ac",
    "text": "kick it", "like": "Rat", "stat": "hp", "power": "Ward", "order": "never",
    "topic": "status", "weapon": "axe", "card": {"name": "Ward"},
    "round": 3, "name": "Snag", "what": "success",
}  # fmt: skip


@pytest.mark.parametrize(
    ("actions", "text"),
    [
        (
            [a.Move(how="shift", away_from=("Rat 1", "Rat 2")), a.Use(power="Ember Rain")],
            "shift from Rat 1 and 2 → Ember Rain",
        ),
        (
            [a.Displace(do="slide", targets=("Rat 1",), zone="Mist")],
            "slide Rat 1 by 1 square, into or out of Mist",
        ),
        ([a.Use(power="Gust", shove="far", shove_band=5)], "Gust, forcing toward band 5"),
        ([a.Simple(do="second_wind", actor="Hedda")], "Hedda: second wind"),
        (
            [a.Use(actor=f"Rat {n}", targets=("Osk",)) for n in (1, 2)]
            + [a.Charge(actor="Rat 3", targets=("Hedda",))],
            "Rat 1 and 2: basic attack on Osk; Rat 3: charge Hedda",
        ),
        (
            [a.Relate(do="adjacent", targets=("Osk",), others=("Rat 1",), holds=False)],
            "Osk not next to Rat 1",
        ),
        ([a.SetNumber(targets=("Osk",), stat="hp", amount=0)], "Osk: hit points set to 0"),
        ([a.Ready(trigger="it moves", then=a.Use(power="Dart"))], "ready Dart, trigger: it moves"),
        (
            [a.Modify(targets=("Osk",), amount=-2, to="ac", until="save ends")],
            "Osk: -2 to AC (save ends)",
        ),
    ],
)
def test_a_reading_is_echoed_in_one_line(actions, text):
    assert echo(actions, FIGHT) == text


@pytest.mark.parametrize("model", get_args(get_args(a.Action)[0]))
def test_a_bare_action_is_echoed_with_no_gaps(model):
    fields = model.model_fields
    needed = {
        name: REQUIRED[name] for name in REQUIRED if name in fields and fields[name].is_required()
    }
    for verb in get_args(fields["do"].annotation):
        text = echo([model(do=verb, **needed)], FIGHT)

        assert "None" not in text
        assert "{" not in text
