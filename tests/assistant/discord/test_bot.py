"""The bot, under the real discord.py, against SimCord."""

import asyncio
import shutil
from pathlib import Path

import pytest

from assistant.content.folders import data_folder
from assistant.content.imports.library import Library

simcord = pytest.importorskip("simcord")

from assistant.frontends.discord.commands import CommandBot  # noqa: E402
from assistant.frontends.discord.game import Game  # noqa: E402

DEFERRED = 5
SAMPLES = Path(__file__).parents[1] / "imports" / "samples"
LURKER = {"name": "Reed Lurker", "side": "foes", "hp": 33, "band": 4, "hidden": True}


class Group:
    def __init__(self, env):
        self.env = env
        guild = env.create_guild()
        self.channel = guild.create_text_channel("table")
        self.dm, self.ann, self.bob = (
            guild.add_member(env.create_user(name)) for name in ("dm", "ann", "bob")
        )

    async def slash(self, who, command, **options):
        result = await who.slash(self.channel, command, **options)
        *_, callback = (one for one in self.env.http_requests if one.path.endswith("/callback"))
        assert callback.json["type"] == DEFERRED
        replies = [result.response, *result.followups]
        assert all(one.ephemeral for one in replies)
        return "\n".join(one.content for one in replies)

    async def begin(self, file):
        await self.slash(self.dm, "fight", file=(file.name, file.read_bytes()))
        await self.slash(self.ann, "hero", name="hedda")
        await self.slash(self.bob, "hero", name="Osk")
        await self.slash(self.dm, "begin")

    async def say(self, who, line):
        """Gives what the bot then posted."""
        count = len(self.posts)
        await who.send(self.channel, line)
        return "\n".join(one.content for one in self.posts[count:])

    @property
    def posts(self):
        return [one for one in self.channel.history(viewer=self.ann) if one.author.bot]

    @property
    def asked(self):
        return next(one for one in reversed(self.posts) if one.components)

    @property
    def table(self):
        return self.env.bot.games[self.channel.id].table

    def hp(self, name):
        return next(one.hp for one in self.table.view().creatures if one.name == name)


@pytest.fixture
def played():

    def play(scene):
        async def main():
            async with simcord.run(CommandBot(), settle_timeout=120) as env:
                await scene(Group(env))
                await env.bot.close()

        asyncio.run(main())

    return play


def test_a_whole_fight_with_a_restart_in_mid_question(played, mill_file):
    async def scene(group):
        dm, ann, bob = group.dm, group.ann, group.bob
        await group.begin(mill_file(LURKER))
        assert await group.say(bob, "I need to charge my phone") == ""
        assert "Held until" in await group.say(bob, "frost dart gnoll 1, hit for 9")

        await group.say(ann, "anvil drop on the gnoll, hit, 30 damage")
        question = group.asked
        assert (
            "no longer waiting" in (await bob.click(question, label="Cancel")).followups[0].content
        )
        await ann.click(question, label=question.components[0].children[0].label)
        assert f"<@{bob.id}>, Osk is up" in await group.say(ann, "done")
        await bob.click(group.asked, label="yes")
        assert group.hp("Gnoll 1") <= 0

        await group.say(bob, "gnoll 2 takes 20 damage")
        assert (
            "Only this channel's DM"
            in (await bob.click(group.asked, label="Open (DM only)")).followups[0].content
        )
        opened = await dm.click(group.asked, label="Open (DM only)")
        await dm.click(opened.followups[0].message, label="yes")
        assert group.hp("Gnoll 2") == 17

        await group.say(bob, "done")
        assert "With Ward" in await group.say(dm, "slinger slings Osk, rolled a 9")
        await group.env.bot.close()
        await group.env.restart_bot(CommandBot())
        await bob.click(group.asked, label="yes")
        assert group.hp("Osk") == 24

        assert "33/33" in await group.slash(dm, "dm", line="how hurt is the reed lurker?")
        assert "for the DM" in await group.say(dm, "status")
        await group.slash(dm, "dm", line="remove the reed lurker")
        await group.say(dm, "gnoll 2 and the slinger surrender")
        assert group.table.view().over

        (field,) = group.channel.pinned_messages()
        assert "The fight is over" in field.content
        assert not any("Lurker" in one.content for one in group.posts)
        pinged = [user.id for one in group.posts for user in one.mentions]
        assert pinged == [ann.id, bob.id]

        await group.slash(dm, "fight", encounter="farm")
        await group.slash(dm, "begin")
        assert group.table.party() == ("Hedda", "Osk")

    played(scene)


def test_a_line_typed_while_the_bot_was_away_is_played_once(played, mill_file):
    async def scene(group):
        await group.begin(mill_file())
        group.env.bot.games.pop(group.channel.id).close()
        assert await group.say(group.ann, "hammer gnoll 1, hit for 9") == ""

        for _ in range(2):
            await group.env.bot.close()
            await group.env.restart_bot(CommandBot())

        assert group.hp("Gnoll 1") == 28

    played(scene)


def test_a_player_brings_a_character_and_unclaimed_heroes_step_out(played):
    async def scene(group):
        await group.slash(group.dm, "fight", encounter="farm")
        sheet = ("mine.dnd4e", (SAMPLES / "hero.dnd4e").read_bytes())
        await group.slash(group.ann, "hero", file=sheet)
        assert "is taken" in await group.slash(group.bob, "hero", file=sheet)
        assert "cannot be played" in await group.slash(group.bob, "hero", file=("a.txt", b"hi"))
        await group.slash(group.bob, "hero", name="Vesna")
        assert "Only this channel's DM" in await group.slash(group.bob, "begin")
        await group.slash(group.dm, "begin")

        assert len(group.table.party()) == 2
        assert "Vesna" in group.table.party()

    played(scene)


def test_nothing_sent_can_read_or_write_the_bots_own_files(played, mill_file):
    async def scene(group):
        named = mill_file({"name": "Mite", "side": "foes", "file": str(SAMPLES / "new-layout.txt")})
        refusal = await group.slash(group.dm, "fight", file=("a.yaml", named.read_bytes()))
        assert "cannot use" in refusal

        await group.begin(mill_file())
        await group.say(group.dm, (SAMPLES / "card.txt").read_text("utf-8"))
        assert not Library().path.exists()

    played(scene)


def test_names_stay_text_and_long_replies_are_split(played, mill_file):
    async def scene(group):
        await group.begin(
            mill_file(title="@everyone **[a](https://b.example)**", description="Far. " * 700)
        )

        text = "\n".join(one.content for one in group.posts)
        assert r"\@everyone \*\*\[a\](https\://b.example)\*\*" in text
        assert text.count("Far.") == 700
        assert not any(one.mention_everyone for one in group.posts)

    played(scene)


def test_a_record_of_format_1_is_read():
    (data_folder() / "discord").mkdir(parents=True)
    shutil.copy(Path(__file__).with_name("record-1.json"), data_folder() / "discord" / "7.json")

    (game,) = Game.stored()

    assert (game.channel, game.record.dm, game.record.players) == (7, 1, {"Osk": 2})
