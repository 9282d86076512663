"""The bot's slash commands, and running it."""

import asyncio
import json
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from io import BytesIO
from pathlib import Path
from typing import Any, Literal

import aiohttp
import discord
from discord import Attachment, Interaction, app_commands
from discord.abc import Messageable

from assistant.bundled import bundled
from assistant.content.files import write_file
from assistant.content.folders import data_folder
from assistant.content.loading import bundled_encounters
from assistant.content.text import MEGABYTE, as_text
from assistant.errors import BadInputError
from assistant.frontends.discord.bot import Bot, check_is_dm, check_rate
from assistant.frontends.discord.game import Game, Lobby, Record
from assistant.frontends.discord.text import one_message, sentence
from assistant.presentation.transcripts.render import transcript as story_of
from assistant.wording import listed

LARGEST_UPLOAD = 2 * MEGABYTE
PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    read_message_history=True,
    attach_files=True,
    add_reactions=True,
    pin_messages=True,
)


class CommandBot(Bot):
    async def setup_hook(self) -> None:
        """Discord limits how often commands may be registered, so only a change is sent."""
        for command in COMMANDS:
            self.tree.add_command(app_commands.guild_only(command))
        commands = [one.to_dict(self.tree) for one in self.tree.get_commands()]
        known = json.dumps([self.application_id, commands])
        file = data_folder() / "discord" / "commands"
        if not file.is_file() or file.read_text("utf-8") != known:
            await self.tree.sync()
            write_file(file, known)
        invitation = discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)
        print(sentence("running", link=invitation), flush=True)


def run_bot(token: str) -> None:
    try:
        CommandBot().run(token, log_level=logging.WARNING)
    except discord.LoginFailure:
        raise BadInputError(sentence("bad_token")) from None
    except discord.PrivilegedIntentsRequired:
        raise BadInputError(sentence("no_intent")) from None
    except (aiohttp.ClientError, discord.HTTPException, TimeoutError) as error:
        raise BadInputError(sentence("unreachable", cause=error)) from None


@app_commands.command(description="Prepare a fight in this channel. You are its DM.")
@app_commands.describe(encounter="A bundled fight", file="Your own encounter file")
@app_commands.choices(
    encounter=[app_commands.Choice(name=name, value=name) for name in bundled_encounters()]
)
async def fight(
    interaction: Interaction[Bot],
    encounter: str = "farm",
    file: Attachment | None = None,
    monsters: Literal["dm", "auto"] | None = None,
    dice: Literal["auto", "own"] | None = None,
) -> None:
    async with _handling(interaction) as channel:
        bot, number = interaction.client, interaction.channel_id or 0
        check_rate(bot, interaction)
        game = bot.games.get(number) or Game(number, Record(dm=interaction.user.id))
        check_is_dm(game, interaction)
        name = Path(file.filename).name if file else f"{Path(encounter).name}.yaml"
        text = await _read(file) if file else bundled("encounters", name).read_text("utf-8")
        lobby = Lobby(file_name=name, encounter=text, monsters=monsters, dice=dice)
        title = (await asyncio.to_thread(game.prepare, lobby)).title
        bot.games[number] = game
        heroes = listed(await asyncio.to_thread(game.heroes))
        key = "lobby_again" if game.record.fight else "lobby"
        await _announce(channel, sentence(key, title=title, heroes=heroes))
        await interaction.followup.send(sentence("how_to_begin"), ephemeral=True)


@app_commands.command(description="Claim a hero by name, or bring your own character file.")
async def hero(
    interaction: Interaction[Bot], name: str = "", file: Attachment | None = None
) -> None:
    async with _handling(interaction) as channel:
        game, user = _game(interaction), interaction.user
        if file:
            claimed = await asyncio.to_thread(game.bring, user.id, await _read(file))
        else:
            claimed = await asyncio.to_thread(game.claim, user.id, name)
        await _announce(channel, sentence("claimed", player=user.display_name, hero=claimed))
        await interaction.followup.send(sentence("how_to_play"), ephemeral=True)


@app_commands.command(description="DM: roll initiative.")
async def begin(interaction: Interaction[Bot]) -> None:
    async with _handling(interaction) as channel:
        game = _game(interaction)
        check_is_dm(game, interaction)
        await asyncio.to_thread(game.begin, interaction.id)
        await interaction.client.tell(game, channel)
        await interaction.followup.send(sentence("how_to_run"), ephemeral=True)


@app_commands.command(description="DM: say or ask something that the players must not read.")
async def dm(interaction: Interaction[Bot], line: str) -> None:
    async with _handling(interaction):
        game = _game(interaction)
        check_is_dm(game, interaction)
        await interaction.client.say_privately(interaction, game, line)


@app_commands.command(description="DM: give a hero to another player.")
async def seat(interaction: Interaction[Bot], name: str, player: discord.User) -> None:
    async with _handling(interaction) as channel:
        game = _game(interaction)
        check_is_dm(game, interaction)
        claimed = await asyncio.to_thread(game.claim, player.id, name, by_the_dm=True)
        await _announce(channel, sentence("claimed", player=player.display_name, hero=claimed))
        await interaction.followup.send(sentence("done"), ephemeral=True)


@app_commands.command(description="The story so far, as a web page.")
async def transcript(interaction: Interaction[Bot]) -> None:
    async with _handling(interaction):
        game = _game(interaction)
        if not game.record.fight:
            raise BadInputError(sentence("not_begun"))
        players = interaction.user.id != game.record.dm
        page = await asyncio.to_thread(story_of, game.save, "html", players=players)
        file = discord.File(BytesIO(page.encode("utf-8", "replace")), "transcript.html")
        await interaction.followup.send(file=file, ephemeral=True)


@app_commands.command(description="DM or moderator: free this channel for another game.")
async def end(interaction: Interaction[Bot]) -> None:
    async with _handling(interaction) as channel:
        game = _game(interaction)
        if not interaction.permissions.manage_channels:
            check_is_dm(game, interaction)
        await asyncio.to_thread(game.end)
        del interaction.client.games[game.channel]
        await _announce(channel, sentence("ended"))
        await interaction.followup.send(sentence("done"), ephemeral=True)


COMMANDS: list[app_commands.Command[Any, ..., None]] = [
    fight,
    hero,
    begin,
    dm,
    seat,
    transcript,
    end,
]


@asynccontextmanager
async def _handling(interaction: Interaction[Bot]) -> AsyncIterator[Messageable]:
    """Discord wants an answer in three seconds, so every command is deferred first."""
    await interaction.response.defer(ephemeral=True)
    assert isinstance(interaction.channel, Messageable)
    async with interaction.client.locks[interaction.channel_id or 0]:
        try:
            yield interaction.channel
        except (BadInputError, discord.Forbidden) as error:
            why = str(error) if isinstance(error, BadInputError) else sentence("forbidden")
            await interaction.followup.send(one_message(why), ephemeral=True)


def _game(interaction: Interaction[Bot]) -> Game:
    check_rate(interaction.client, interaction)
    if game := interaction.client.games.get(interaction.channel_id or 0):
        return game
    raise BadInputError(sentence("no_fight"))


async def _read(file: Attachment) -> str:
    if file.size > LARGEST_UPLOAD:
        raise BadInputError(
            sentence("too_large", file=file.filename, most=LARGEST_UPLOAD // MEGABYTE)
        )
    return await asyncio.to_thread(as_text, await file.read(), file.filename)


async def _announce(channel: Messageable, text: str) -> None:
    await channel.send(one_message(text), suppress_embeds=True)
