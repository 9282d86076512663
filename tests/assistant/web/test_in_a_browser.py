"""A whole fight in Chromium, run by `.ci/browser`. Pictures go to $MAPLESS_SCREENSHOTS."""

import os
import re
import shutil
from pathlib import Path

import pytest

playwright = pytest.importorskip("playwright.sync_api")
expect = playwright.expect

PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}
LAPTOP = {"viewport": {"width": 1366, "height": 800}}
QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update"]
MARKUP = "<img src=x onerror=alert(1)> ha, nice one"


@pytest.fixture
def open_page():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("chromium is not installed")
    faults = []
    expect.set_options(timeout=60_000)
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=chromium, args=QUIET)

        def open_at(link, device, **more):
            page = browser.new_context(**device, **more).new_page()
            page.on("pageerror", faults.append)
            page.on("dialog", faults.append)
            origin = link.rsplit("/", 2)[0]
            page.on("request", lambda it: it.url.startswith(origin) or faults.append(it.url))
            page.goto(link)
            return page

        yield open_at
    assert faults == []


def say(page, line):
    page.get_by_label("What do you do?").fill(line)
    page.keyboard.press("Enter")
    expect(page.locator(".said.own").last).to_contain_text(line)


def tap(page, name):
    page.get_by_role("button", name=name, exact=isinstance(name, str)).first.click()


def picture(page, name):
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    if folder := os.environ.get("MAPLESS_SCREENSHOTS"):
        page.screenshot(path=Path(folder) / f"{name}.png")


def test_a_dm_and_two_phones_play_a_whole_fight(open_page, host_command, mill_file, tmp_path):
    save = tmp_path / "fight.mapless"
    process, dm_link, players = host_command(mill_file(), "--save", save, "--seed", 1)
    dm = open_page(dm_link.link, LAPTOP)
    hedda = open_page(players.link, PHONE)
    osk = open_page(players.link, PHONE, color_scheme="dark")
    tap(hedda, "Hedda")
    expect(osk.get_by_role("button", name="Hedda")).to_be_disabled()
    picture(osk, "lobby")
    tap(osk, "Osk")
    expect(hedda.get_by_role("status")).to_contain_text("Your turn")

    # Taps make a line, and its reading shows before it is sent.
    tap(hedda, "Hedda")
    tap(hedda, "Anvil Drop")
    picture(hedda, "sheet")
    tap(hedda, "Field")
    tap(hedda, "Gnoll 1")
    expect(hedda.locator("#reading")).to_have_text("→ Anvil Drop on Gnoll 1")
    picture(hedda, "field")
    say(hedda, "anvil drop on the gnoll, hit, 30 damage")
    expect(dm.get_by_role("group", name="Question")).to_contain_text("Anvil Drop")
    picture(hedda, "question")
    tap(hedda, re.compile(r"^Gnoll 1 \("))
    expect(dm.locator("#sheet")).to_contain_text("7/37")

    # Talk stays text, a ruling needs the DM, and a line waits for its turn.
    say(osk, MARKUP)
    expect(hedda.get_by_role("log")).to_contain_text(MARKUP)
    say(osk, "gnoll 2 takes 20 damage")
    say(osk, "frost dart gnoll 1, hit for 9")
    expect(dm.get_by_role("group", name="Question")).to_contain_text("Allow it?")
    picture(dm, "dm")
    tap(dm, "yes")
    expect(dm.locator("#sheet")).to_contain_text("17/37")

    # Osk's phone sleeps through the end of Hedda's turn.
    osk.context.set_offline(True)
    tap(hedda, "End turn")
    expect(dm.get_by_role("status")).to_contain_text("Osk is up")
    osk.context.set_offline(False)
    osk.reload()
    tap(osk, "yes")
    expect(dm.locator("#sheet .gone")).to_contain_text("Gnoll 1")

    # The host is killed in mid-question, and the answer is given while it is away.
    tap(osk, "End turn")
    expect(dm.get_by_role("status")).to_contain_text("Hyena Slinger is up")
    say(dm, "slinger slings Osk, rolled a 9")
    expect(osk.get_by_role("group", name="Question")).to_contain_text("With Ward: a miss")
    picture(osk, "interrupt")
    process.kill()
    process.wait()
    expect(osk.locator("#offline")).to_be_visible()
    tap(osk, "yes")
    host_command(save)
    expect(osk.get_by_role("group", name="Question")).to_have_count(0)
    expect(hedda.locator(".said", has_text="anvil drop on the gnoll")).to_have_count(1)

    say(dm, "gnoll 2 attacks Hedda, miss")
    tap(dm, "End turn")
    expect(hedda.get_by_role("status")).to_contain_text("Round 2 · Your turn")
    say(hedda, "hammer gnoll 2, hit for 14")
    say(dm, "gnoll 2 and the slinger surrender")
    expect(osk.get_by_role("status")).to_have_text("The fight is over")
    tap(dm, "short rest")
    with hedda.context.expect_page() as opened:
        hedda.get_by_role("link", name="Read the transcript").click()
    expect(opened.value.locator("body")).to_contain_text("Anvil Drop")

    dm.get_by_label("Next encounter").select_option("mill.yaml")
    tap(dm, "Next fight")
    expect(hedda.get_by_role("status")).to_contain_text("Round 1 · Your turn")
    expect(hedda.get_by_role("log")).not_to_contain_text("hammer gnoll 2")


@pytest.mark.parametrize("ruleset", ["bands", "distances"])
def test_thirty_creatures_fit_a_phone(open_page, host_command, mill_file, ruleset):
    rats = {"name": "Mill Rat", "count": 25, "side": "foes", "rank": "minion", "band": 2}
    _, _, players = host_command(mill_file(rats, ruleset=ruleset), "--seed", 1)
    page = open_page(players.link, PHONE)
    tap(page, "Osk")
    tap(page, "Field")

    for number in (1, 25):
        expect(
            page.get_by_role("button", name=f"Mill Rat {number}", exact=True).first
        ).to_be_visible()
    picture(page, ruleset)
