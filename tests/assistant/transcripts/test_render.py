import json
import re
from contextlib import ExitStack

import pytest
from bs4 import BeautifulSoup

from assistant import Table
from assistant.errors import BadInputError
from assistant.presentation.transcripts.render import FORMATS, transcript

TOLD = ("prose", "roll")
LURKER = {"name": "Cellar Lurker", "side": "foes", "band": 1, "hidden": True, "plays": "dm"}


@pytest.fixture
def played(tmp_path, mill_file):
    """Plays some lines at the mill, and gives the save and every line that the table saw."""
    with ExitStack() as stack:

        def play(*lines, file=None, **switches):
            save = tmp_path / "fight.mapless"
            table = stack.enter_context(
                Table.open(file or mill_file(), seed=4, save=save, **switches)
            )
            replies = [table.opening, *map(table.say, lines)]
            return save, [line for reply in replies for line in reply.lines]

        yield play


def entries(save, **manner):
    rounds = json.loads(transcript(save, "json", **manner))["rounds"]
    return [entry for one in rounds for entry in one["entries"]]


@pytest.mark.parametrize("manner", [{}, {"players": True}, {"terse": True}], ids=str)
def test_a_fight_reads_as_it_did_live_questions_and_all(tmp_path, manner):
    save = tmp_path / "farm.mapless"
    with Table.open("farm", seed=2, save=save, **manner) as table:
        replies = [table.say("I shift away from the two orcs and use Cinder Wheel")]
        for _ in range(12):
            replies.append(table.say("" if replies[-1].status == "ask" else "done"))
        assert table.view().round > 1
        while replies[-1].status == "ask" and len(replies) < 30:
            replies.append(table.say(""))
    live = [line.text for reply in replies for line in reply.lines if line.style in TOLD]
    lines = [line for entry in entries(save, **manner) for line in entry["lines"]]

    assert any(reply.status == "ask" for reply in replies)
    assert [line["text"] for line in lines if line["style"] in TOLD] == live


@pytest.mark.parametrize("form", FORMATS)
def test_undone_lines_are_left_out(played, form):
    save, _ = played("Anvil Drop on gnoll 1", "undo", "hammer gnoll 2")
    story = transcript(save, form)

    assert "hammer gnoll 2" in story
    assert "Anvil" not in story


@pytest.mark.parametrize("form", FORMATS)
def test_players_get_no_foes_numbers_and_no_hidden_creature(played, mill_file, form):
    lines = ("hammer gnoll 1", "the lurker takes 3 damage", "set gnoll 2 to 31")
    save, _ = played(*lines, file=mill_file(LURKER))
    secrets = "(?i)lurker|AC 17|/37|\\b31\\b"

    def story(**manner):
        return re.sub(r'"started": .*|class="byline">[^<]*', "", transcript(save, form, **manner))

    assert re.search(secrets, story())
    assert not re.search(secrets, story(players=True))


def test_terse_keeps_the_rolls_and_drops_the_prose(played):
    save, live = played("hammer gnoll 1")
    prose = next(line.text for line in live if line.style == "prose")

    assert prose in transcript(save, "markdown")
    assert prose not in transcript(save, "markdown", terse=True)
    assert "vs AC 17" in transcript(save, "markdown", terse=True)


def test_a_line_is_credited_to_whoever_acted_and_a_ruling_to_the_dm(played):
    save, _ = played("Osk uses Frost Dart on gnoll 1", "gnoll 2 takes 3 damage")

    assert [entry["speaker"] for entry in entries(save) if entry["said"]] == ["Osk", None]


def test_text_fits_80_columns(played):
    save, _ = played("Anvil Drop on gnoll 1", "Osk uses Ember Rain on gnoll 2")

    assert max(map(len, transcript(save, "text").splitlines())) <= 80


def test_the_page_stands_alone_with_folded_rolls_a_field_and_a_chart(played):
    save, _ = played("hammer gnoll 1", "Hedda takes 10 damage")
    page = BeautifulSoup(transcript(save, "html"), "html.parser")

    assert not page.select("script, link, img, [src]")
    assert "vs AC 17" in page.select_one("details:not([open])").text
    assert "orchard" in page.select_one(".field").text
    assert page.select_one("svg")["aria-label"].startswith("Hedda: 40 hit points, 30 at the lowest")


def test_foes_of_one_kind_share_a_line_of_the_chart(played):
    save, _ = played("gnoll 1 takes 7 damage")
    charted = {one["name"]: one for one in json.loads(transcript(save, "json"))["hit_points"]}

    assert [point["hp"] for point in charted["Gnoll ×2"]["points"]] == [74, 67]


def test_markup_in_names_stays_text(played, mill_file):
    title = "<script>x</script> [b]*{{ 7 * 7 }}*[/b]"
    bard = {"name": "<i>[/code]```", "side": "party", "band": 2}
    save, _ = played("hammer gnoll 1", file=mill_file(bard, title=title))
    page = BeautifulSoup(transcript(save, "html"), "html.parser")
    markdown, bbcode = transcript(save, "markdown"), transcript(save, "bbcode")

    assert page.h1.text == title
    assert not page.select("script, i")
    assert markdown.startswith(r"# \<script\>x\</script\> \[b\]\*{{ 7 \* 7 }}\*\[/b\]")
    assert "````text" in markdown
    assert bbcode.count("[code]") == bbcode.count("[/code]")
    assert "[b]*" not in bbcode


def test_an_unknown_format_is_refused(tmp_path):
    with pytest.raises(BadInputError, match='no format "pdf"'):
        transcript(tmp_path / "fight.mapless", "pdf")


def test_a_line_that_opens_a_round_is_quoted_in_that_round(played):
    save, _ = played(*["done"] * 3, "the gnolls flail Hedda", "Hedda hammers gnoll 1")
    first, second = transcript(save, "text").split("Round 2")

    assert "DM › the gnolls flail Hedda" in first
    assert "Hedda › hammers gnoll 1" in second


def test_a_line_that_needed_a_card_is_still_its_players(played, mill_file):
    spark = {"name": "Spark", "attack": "+5 vs Reflex", "hit": "3 damage", "needs_card": True}
    ida = {"name": "Ida", "side": "party", "band": 2, "powers": [spark]}
    file = mill_file(ida, start={"order": ["Ida"]})
    save, _ = played("spark on gnoll 1", "ranged 20", file=file)

    assert [entry["speaker"] for entry in entries(save) if entry["said"]] == ["Ida"]


def test_an_action_that_went_unspent_is_not_told(played, mill_file):
    rats = {"name": "Rat", "side": "foes", "count": 12, "band": 1, "speed": 3, "plays": "dm"}
    gnaw = {"name": "Gnaw", "attack": "+3 vs AC", "hit": "1 damage"}  # no charge can end in it
    file = mill_file(rats | {"powers": [gnaw]}, start={"order": ["Rat"]})
    save, live = played("all the rats walk over and Gnaw Hedda", file=file)
    story = transcript(save, "markdown")

    assert any("not spent" in line.text for line in live)
    assert "not spent" not in story
    assert all(line.text in story for line in live if line.style == "prose")


@pytest.mark.parametrize("form", FORMATS)
def test_only_json_has_the_notes_for_the_dm(played, mill_file, form):
    ida = {"name": "Ida", "side": "party", "powers": [{"name": "Hum", "effect": "Milk curdles."}]}
    save, _ = played("I use Hum", file=mill_file(ida, start={"order": ["Ida"]}))

    assert ("Milk curdles" in transcript(save, form)) == (form == "json")


def test_the_seed_is_given_but_not_to_the_players(played):
    save, _ = played("hammer gnoll 1")
    seeds = [json.loads(transcript(save, "json", players=one))["seed"] for one in (False, True)]

    assert seeds == [4, None]


@pytest.mark.parametrize("form", ["text", "markdown", "bbcode", "html"])
def test_a_story_to_post_has_no_housekeeping_and_no_doubled_speaker(played, form):
    lines = ("initiative: Osk 30", "Osk: frost dart gnoll 1", "done", "set gnoll 2 to 31")
    story = transcript(played(*lines)[0], form)

    assert story.count("Initiative:") == 1
    assert "Initiative: Osk (30)" in story
    assert not re.search(r"Osk\W.{0,12}Osk|initiative: Osk 30|\bdone\b|set gnoll|now at 31", story)
    assert re.search(r"Osk\W.{0,8}frost dart gnoll 1", story)


def test_a_players_line_is_quoted_under_that_players_name(tmp_path, mill):
    table = mill(save=tmp_path / "fight.mapless")
    table.seat("Hedda").say("I hammer gnoll 1")

    assert "Hedda › I hammer gnoll 1" in transcript(table.save_path, "text", players=True)


@pytest.mark.parametrize("ruleset", ["bands", "distances"])
def test_the_page_draws_the_field(played, mill_file, ruleset):
    save, _ = played("gnoll 1 takes 20 damage", *["done"] * 5, file=mill_file(ruleset=ruleset))
    field = BeautifulSoup(transcript(save, "html"), "html.parser").select(".field")[-1]

    assert {"Hedda", "Gnoll 1"} <= {token.text for token in field.select(".melee .token")}
    assert {token.text for token in field.select(".bloodied")} == {"Gnoll 1"}


def test_an_undo_or_a_resume_changes_no_word(mill, tmp_path):
    lines = ("hammer gnoll 1", *["done"] * 5)
    straight, saved = mill(*lines), mill(*lines, save=tmp_path / "fight.mapless")
    saved.close()
    with Table.resume(tmp_path / "fight.mapless") as resumed:
        told = [one.say("hammer gnoll 1").text for one in (straight, resumed)]
        resumed.say("undo")

        assert told[0] == told[1] == resumed.say("hammer gnoll 1").text
