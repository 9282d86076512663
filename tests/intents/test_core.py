"""Plain lines that every version of the weights must read. It is Šakal's turn at the toll bridge.

The wider sets are scored, not tested: see benchmarks/language/README.md.
"""

import pytest


def rows(table):
    return [tuple(cell.strip() for cell in row.split("|")) for row in table.strip().splitlines()]


NO_DEED = """
Šakal | I don't use Bitter Fog on the troll
Šakal | I'm not spending my action point
Šakal | don't end my turn yet
Šakal | I'm saving Bitter Fog for the captain
Šakal | maybe I'll use Thunder Ring next round
Šakal | last time I cast Bitter Fog it was useless
Šakal | Hedda, you should charge the captain
Hedda | I'm not charging into that
Hedda | I should have used Winter Rage on the troll
Dan   | Daniel, why don't you shoot the captain
Dan   | I need to charge my phone
Odo   | who ate the last slice?
"""
ONLY_ASKED_ABOUT = """
odds for bitter fog on the troll | odds
what are my chances with Bitter Fog against the captain? | odds
how many would bitter fog catch? | catch
what does Bitter Fog do? | power
is Bitter Fog spent? | uses
how hurt is bandit 2? | health
how far is the captain? | distance
who is next? | order
what can I do? | actions
why did that miss? | why
"""
TAKEN_AWAY = """
the troll loses resist 3 | the Moss Troll: no longer resistant
the troll no longer has regeneration | the Moss Troll: no longer regenerating
the mastiff is not prone | the Mastiff: no longer prone
guard 2 is no longer dazed | Bridge Guard 2: no longer dazed
"""
DEEDS = """
Šakal  | Hoarfrost on bandit 1 | Hoarfrost on Bandit 1
Šakal  | I cast hoarfrost at the mastiff | Hoarfrost on the Mastiff
Šakal  | hoarfrost bandit 2, 21 vs fort, 9 dmg | Hoarfrost on Bandit 2 (21 in total, 9 damage)
Šakal  | Spark Dart on the troll, nat 20 | Spark Dart on the Moss Troll (20 on the die)
Šakal  | Thunder Ring | Thunder Ring
Šakal  | shift from bandit 1, then Hoarfrost on him | shift from Bandit 1 → Hoarfrost on Bandit 1
Šakal  | action point, Hoarfrost on bandit 2, done | action point → Hoarfrost on Bandit 2 → end turn
Šakal  | Hoarfrost on bandit 1, no wait, bandit 2 | Hoarfrost on Bandit 2
Šakal  | I move to the toll house | move to band 3 (toll house)
Šakal  | second wind | second wind
Šakal  | done | end turn
Hedda  | I hit the troll with my greataxe | Greataxe on the Moss Troll
Hedda  | Felling Blow on the troll | Felling Blow on the Moss Troll
Hedda  | I charge guard 1 | charge Bridge Guard 1
Dan    | Mending Verse on Odo | Mending Verse on Odo
Daniel | I shoot crossbowman 2 | Longbow on Crossbowman 2
Odo    | I grab the mastiff | grab the Mastiff
"""
RULINGS = """
the troll claws Hedda | the Moss Troll: Claw on Hedda
the mastiff stands up | the Mastiff: stand up
bandit 2 takes 7 fire damage | 7 fire damage to Bandit 2
rats 1-4 take 5 damage | 5 damage to River Rat 1–4
Odo regains 5 hit points | heal Odo by 5
Hedda gets 5 temp hp | 5 temporary hit points to Hedda
bandit 1 is dazed, save ends | Bandit 1: dazed (save ends)
the troll takes ongoing 5 acid | the Moss Troll: ongoing 5 acid damage (save ends)
Dan has -2 to AC, save ends | Dan: -2 to AC (save ends)
set Daniel to 12 hp | Daniel: hit points set to 12
rat 3 dies | kill River Rat 3
undo | undo
short rest | short rest
"""


@pytest.mark.parametrize(("who", "line"), rows(NO_DEED))
def test_negations_plans_and_advice_are_talk(bridge, who, line):
    assert bridge.read(line, actor=who).status == "chat"


@pytest.mark.parametrize(("line", "topic"), rows(ONLY_ASKED_ABOUT))
def test_a_question_spends_nothing(bridge, line, topic):
    (action,) = bridge.read(line).actions

    assert (action.do, action.topic) == ("query", topic)


@pytest.mark.parametrize(("line", "reading"), rows(TAKEN_AWAY))
def test_what_is_lost_is_not_given(bridge, line, reading):
    assert bridge.read(line).text.strip() == reading


@pytest.mark.parametrize(("who", "line", "reading"), rows(DEEDS))
def test_a_plain_deed_is_read_at_once(bridge, who, line, reading):
    reply = bridge.read(line, actor=who)

    assert (reply.status, reply.text.strip().removeprefix(f"{who}: ")) == ("done", reading)
    assert {action.actor for action in reply.actions} == {who}


@pytest.mark.parametrize(("line", "reading"), rows(RULINGS))
def test_the_dm_is_read_at_once(bridge, line, reading):
    reply = bridge.read(line)

    assert (reply.status, reply.text.strip()) == ("done", reading)


@pytest.mark.parametrize(
    "line", ["I stab the bandit", "Hoarfrost on a crossbowman", "I cast Meteor Swarm on the troll"]
)
def test_what_the_words_leave_open_is_not_guessed(bridge, line):
    assert bridge.read(line).status in ("ask", "unclear")
