"""`mapless host`, as its pages use it."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from assistant import BadInputError, Table
from assistant.frontends import rate_limit
from assistant.frontends.web import guard, keys
from assistant.frontends.web.host import Host
from assistant.frontends.web.server import serving

LURKER = {"name": "Reed Lurker", "side": "foes", "hp": 33, "band": 4, "hidden": True}


@pytest.fixture
def pages(hosted, mill, mill_file, tmp_path):
    return hosted(mill(file=mill_file(LURKER), save=tmp_path / "fight.mapless"))


def hp(dm, name):
    return next(one["hp"] for one in dm.get()["view"]["creatures"] if one["name"] == name)


@pytest.mark.parametrize("path", ["", "state", "page.js", "transcript", "../../etc/passwd"])
def test_nothing_is_served_without_a_key(pages, path):
    dm, _ = pages

    assert dm.at("guess").fetch(path)[0] == 404
    assert dm.at("%C3%A9").fetch(path)[0] == 404


def test_the_players_link_shows_only_the_heroes_to_pick(pages):
    _, players = pages

    assert players.get().keys() == {"version", "fight", "title", "role", "party"}
    assert players.fetch("say", {"line": "done"})[0] == 400


def test_a_hero_is_claimed_once_and_a_retry_gets_the_same_seat(pages):
    _, players = pages

    assert players.claim("Hedda").link == players.claim("Hedda").link
    assert players.fetch("claim", {"hero": "Hedda", "token": "another" * 4})[0] == 400
    assert players.fetch("claim", {"hero": "Gnoll 1", "token": "another" * 4})[0] == 400


def test_a_players_key_gives_no_secret_and_no_other_key(pages):
    dm, players = pages
    hedda, osk = players.claim("Hedda"), players.claim("Osk")
    dm.say("reed lurker takes 4 damage")

    seen = hedda.fetch("state")[1] + hedda.fetch("transcript")[1]

    assert "Lurker" in dm.fetch("state")[1]
    assert not any(one in seen for one in ("Lurker", *(p.link.split("/")[3] for p in (dm, osk))))
    assert hedda.fetch("reseat", {"hero": "Osk", "beside": "Hedda"})[0] == 403
    assert hedda.fetch("next", {"encounter": "farm", "fight": ""})[0] == 403


@pytest.mark.parametrize(
    "headers", [{"origin": "http://elsewhere.example"}, {"content-type": "text/plain"}]
)
def test_another_site_cannot_post(pages, headers):
    dm, _ = pages

    assert dm.fetch("say", {"line": "gnoll 1 takes 5 damage"}, **headers)[0] == 403
    assert hp(dm, "Gnoll 1") == 37


def test_size_rate_and_shape_have_limits(pages, monkeypatch):
    dm, players = pages
    monkeypatch.setattr(rate_limit, "WINDOW", 600)

    assert dm.fetch("say", {"line": "x" * guard.LARGEST_BODY})[0] == 413
    statuses = [dm.fetch("say", b"[" * 5000)[0] for _ in range(guard.MOST_LINES + 1)]
    assert statuses == [400] * guard.MOST_LINES + [429]
    assert players.claim("Osk").say("status")["status"] == "done"


def test_a_waiting_page_is_answered_by_the_next_line(pages):
    dm, players = pages
    osk = players.claim("Osk")
    at = osk.get()

    with ThreadPoolExecutor() as pool:
        news = pool.submit(osk.get, f"state?version={at['version']}&fight={at['fight']}&cursor=1")
        dm.say("Osk takes 5 damage")

    assert [reply["speaker"] for reply in news.result()["replies"]] == ["DM"]


def test_the_dm_frees_or_reassigns_a_seat(pages):
    dm, players = pages
    hedda, osk = players.claim("Hedda"), players.claim("Osk")

    dm.get("reseat", {"hero": "Osk", "beside": "Hedda"})
    assert (hedda.get()["heroes"], osk.get()["role"]) == (["Hedda", "Osk"], "guest")

    dm.get("reseat", {"hero": "Osk"})
    assert osk.claim("Osk").link == osk.link


def test_the_next_fight_has_the_same_seats_and_the_party_as_it_was(
    hosted, mill, mill_file, tmp_path
):
    def open_next(encounter, last):
        return Table.open(encounter, 1, tmp_path / "second.mapless", party=last)

    table = mill("Osk takes 5 damage", save=tmp_path / "first.mapless")
    dm, players = hosted(table, open_next)
    osk, wish = players.claim("Osk"), {"encounter": "farm", "fight": dm.get()["fight"]}
    assert dm.fetch("next", wish)[0] == 400
    dm.say("end the fight")
    assert dm.fetch("next", wish | {"encounter": str(mill_file())})[0] == 400

    dm.get("next", wish)
    dm.get("next", wish)

    assert (osk.get()["prompt"]["over"], hp(dm, "Osk")) == (False, 19)
    assert osk.fetch("say", {"line": "done", "fight": wish["fight"]})[0] == 400


def test_a_killed_host_comes_back_at_the_same_links_and_doubles_nothing(
    host_command, mill_file, tmp_path
):
    save = tmp_path / "fight.mapless"
    process, dm, players = host_command(mill_file(), "--save", save)
    hedda = players.claim("Hedda")
    reply = hedda.say("hammer gnoll 1, hit for 9", once="a")
    process.kill()
    process.wait()

    _, again, _ = host_command(save)

    assert again.link == dm.link
    assert hedda.say("hammer gnoll 1, hit for 9", once="a") == reply
    assert hp(dm, "Gnoll 1") == 28


def test_keys_of_format_1_are_read(tmp_path):
    stored = Path(__file__).with_name("keys-1.json")
    keys.Keys().store(tmp_path / "fight.mapless")
    shutil.copy(stored, keys._file(tmp_path / "fight.mapless"))

    found = keys.Keys.of(tmp_path / "fight.mapless")

    assert (found.dm, found.seat_of("Osk")) == (json.loads(stored.read_text())["dm"], "a-seat")


def test_a_port_in_use_gets_one_message(pages, mill, tmp_path):
    port = int(pages[0].link.split("/")[2].split(":")[1])
    host = Host(mill(save=tmp_path / "other.mapless"))

    with pytest.raises(BadInputError, match=f"port {port}: "), serving(host, "127.0.0.1", port):
        pass
