"""The client: takes lines and clicks to their seats, and tells each channel what came of them."""

import asyncio
import re
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from textwrap import shorten
from typing import Any, Self

import discord
from discord.abc import Messageable
from discord.ui import Button, DynamicItem, Item, View

from assistant.errors import BadInputError
from assistant.frontends.discord.game import Game
from assistant.frontends.discord.text import escaped, in_columns, messages, one_message, sentence
from assistant.frontends.rate_limit import MOST_LINES, WINDOW, RateLimit
from assistant.lines import Line
from assistant.replies import Question, Reply

MOST_BUTTONS = 24  # and one to cancel
LONGEST_LABEL = 80
MOST_MISSED = 100  # messages that are caught up on after a restart


class Bot(discord.Client):
    def __init__(self) -> None:
        intents = discord.Intents(guilds=True, guild_messages=True, message_content=True)
        super().__init__(
            intents=intents, allowed_mentions=discord.AllowedMentions.none(), max_messages=None
        )
        self.tree = discord.app_commands.CommandTree(self)
        self.games = {game.channel: game for game in Game.stored()}
        # A table blocks, so it runs in a thread, and each channel waits only for itself.
        self.locks: dict[int, asyncio.Lock] = defaultdict(asyncio.Lock)
        self.rate_limit = RateLimit()
        self.add_dynamic_items(Press)

    async def close(self) -> None:
        for game in self.games.values():
            game.close()
        await super().close()

    async def on_ready(self) -> None:
        await asyncio.gather(*(self._catch_up(one) for one in list(self.games.values())))

    async def on_message(self, message: discord.Message) -> None:
        if game := self.games.get(message.channel.id):
            async with self.locks[game.channel]:
                await self._hear(game, message)

    async def say_privately(
        self, interaction: discord.Interaction, game: Game, line: str, answering: int | None = None
    ) -> Reply:
        """For a line that no one else has seen. The DM's reply is shown to the DM alone."""
        seat = await asyncio.to_thread(game.seat_of, interaction.user.id)
        if seat is None:
            raise BadInputError(sentence("no_seat"))
        say = partial(seat.say, line, answering=answering, key=str(interaction.id))
        reply = await asyncio.to_thread(say)
        if not seat.heroes:
            await whisper(interaction, game, reply.lines, reply.question)
        elif reply.status == "refused":
            await whisper(interaction, game, _told(reply))
            await asyncio.to_thread(game.note, cursor=reply.cursor or game.record.cursor)
        assert isinstance(interaction.channel, Messageable)
        await self.tell(game, interaction.channel)
        return reply

    async def tell(self, game: Game, channel: Messageable) -> None:
        """All that the channel has not been told. Each part is noted once it is sent."""
        for reply in await asyncio.to_thread(game.news):
            for number, text in enumerate(messages(_told(reply))):
                # Discord drops a message whose nonce it has just seen.
                nonce = f"{game.record.fight}-{reply.cursor}-{number}"
                await channel.send(text, nonce=nonce, suppress_embeds=True)
            await asyncio.to_thread(game.note, cursor=reply.cursor)
        seat = await asyncio.to_thread(game.public_seat)
        await self._draw_field(game, channel, in_columns(await asyncio.to_thread(seat.field)))
        prompt = await asyncio.to_thread(seat.prompt)
        if (turn := f"{prompt.round} {prompt.turn}") != game.record.turn:
            if player := game.record.players.get(prompt.turn or ""):
                text = sentence("your_turn", player=player, hero=escaped(prompt.turn or ""))
                only = discord.AllowedMentions(users=[discord.Object(player)])
                await channel.send(text, allowed_mentions=only)
            await asyncio.to_thread(game.note, turn=turn)
        for question in await asyncio.to_thread(game.new_questions):
            text = one_message(question.text, "question")
            await channel.send(text, view=_buttons(game, question), suppress_embeds=True)
            await asyncio.to_thread(game.note, question=question.id)

    async def _hear(self, game: Game, message: discord.Message) -> None:
        is_old = message.id <= game.record.last_heard
        if is_old or game.record.lobby or message.author.bot or not message.content:
            return
        try:
            seat = await asyncio.to_thread(game.seat_of, message.author.id)
            if seat is None:
                return
            if not self.rate_limit.allows(message.author.id):
                await message.add_reaction("⏳")
                return
            reply = await asyncio.to_thread(seat.say, message.content, key=str(message.id))
            if reply.cursor is None:
                raise BadInputError(sentence("not_played") if not seat.heroes else reply.text)
            is_public = any(
                one.cursor == reply.cursor for one in await asyncio.to_thread(game.news)
            )
            if not (seat.heroes or is_public or reply.status == "chat"):
                view = _view(Press(game.record.fight, "show", reply.cursor, sentence("open")))
                await message.reply(sentence("for_the_dm"), view=view)
            await self.tell(game, message.channel)
            await asyncio.to_thread(game.note, last_heard=message.id)
        except BadInputError as error:
            await message.reply(one_message(str(error), "refusal"))

    async def _catch_up(self, game: Game) -> None:
        """What was typed while the bot was away is played in order."""
        channel = self.get_partial_messageable(game.channel)
        async with self.locks[game.channel]:
            with suppress(discord.HTTPException):  # the channel may be gone
                after = discord.Object(game.record.last_heard)
                if not game.record.lobby:
                    async for message in channel.history(after=after, limit=MOST_MISSED):
                        await self._hear(game, message)

    async def _draw_field(self, game: Game, channel: Messageable, text: str) -> None:
        if game.record.field_message:
            with suppress(discord.NotFound):
                place = self.get_partial_messageable(game.channel)
                if text != game.field_drawn:
                    await place.get_partial_message(game.record.field_message).edit(content=text)
                game.field_drawn = text
                return
        message = await channel.send(text)
        game.field_drawn = text
        await asyncio.to_thread(game.note, field_message=message.id)
        with suppress(discord.HTTPException):  # pinning is a permission of its own
            await message.pin()


class Press(
    DynamicItem[Button[View]],
    template=r"mapless:(?P<fight>\w+):(?P<answer>\w+):(?P<number>\d+)",
):
    """A button that outlives the process: its id holds the fight, and a question or a cursor."""

    def __init__(self, fight: str, answer: str, number: int, label: str = "") -> None:
        style = discord.ButtonStyle.primary if answer == "1" else discord.ButtonStyle.secondary
        label = shorten(label, LONGEST_LABEL, placeholder="…") or answer
        super().__init__(
            Button(label=label, style=style, custom_id=f"mapless:{fight}:{answer}:{number}")
        )
        self.fight, self.answer, self.number = fight, answer, number

    @classmethod
    async def from_custom_id(
        cls, interaction: discord.Interaction, item: Item[Any], match: re.Match[str], /
    ) -> Self:
        return cls(match["fight"], match["answer"], int(match["number"]))

    async def callback(self, interaction: discord.Interaction) -> None:
        bot = interaction.client
        assert isinstance(bot, Bot)
        await interaction.response.defer()
        async with bot.locks[interaction.channel_id or 0]:
            try:
                await self._act(bot, interaction)
            except BadInputError as error:
                await interaction.followup.send(escaped(str(error)), ephemeral=True)

    async def _act(self, bot: Bot, interaction: discord.Interaction) -> None:
        game = bot.games.get(interaction.channel_id or 0)
        if game is None or game.record.fight != self.fight:
            raise BadInputError(sentence("old_button"))
        check_rate(bot, interaction)
        if self.answer not in ("show", "open"):
            line = "" if self.answer == "roll" else self.answer
            reply = await bot.say_privately(interaction, game, line, self.number)
            if reply.status != "refused":
                await interaction.edit_original_response(view=None)
            return
        check_is_dm(game, interaction)
        table = await asyncio.to_thread(lambda: game.table)
        waiting = {one.id: one for one in await asyncio.to_thread(table.questions)}
        if self.answer == "show":
            reply = (await asyncio.to_thread(table.since, self.number - 1))[0]
            question = waiting.get(reply.question.id) if reply.question else None
            await whisper(interaction, game, reply.lines, question)
        elif self.number in waiting:
            await whisper(interaction, game, (), waiting[self.number])
        else:
            raise BadInputError(sentence("old_button"))


def check_is_dm(game: Game, interaction: discord.Interaction) -> None:
    if interaction.user.id != game.record.dm:
        raise BadInputError(sentence("dm_only"))


def check_rate(bot: Bot, interaction: discord.Interaction) -> None:
    if not bot.rate_limit.allows(interaction.user.id):
        raise BadInputError(sentence("too_fast", lines=MOST_LINES, seconds=WINDOW))


async def whisper(
    interaction: discord.Interaction,
    game: Game,
    lines: Sequence[Line],
    question: Question | None = None,
) -> None:
    """Shown only to whoever clicked or gave the command."""
    send = partial(interaction.followup.send, ephemeral=True, suppress_embeds=True)
    texts = messages(line for line in lines if line.style not in ("question", "field"))
    if field := [line for line in lines if line.style == "field"]:
        texts.append(in_columns(field))
    for text in texts or ([] if question else [sentence("nothing_changed")]):
        await send(text)
    if question:
        text = one_message(question.text, "question")
        await send(text, view=_buttons(game, question))


def _told(reply: Reply) -> list[Line]:
    """Questions have messages of their own, and the field has one that is edited."""
    is_asked_for = any(action.do == "query" for action in reply.actions)
    skipped = ("question",) if is_asked_for else ("question", "field")
    return [line for line in reply.lines if line.style not in skipped]


def _buttons(game: Game, question: Question) -> View:
    press = partial(Press, game.record.fight, number=question.id)
    if not question.yours:
        return _view(press("open", label=sentence("open")))
    options = enumerate(question.options[:MOST_BUTTONS], 1)
    buttons = [press(str(number), label=option.label) for number, option in options]
    if question.kind == "roll":
        buttons.append(press("roll", label=sentence("roll_for_me")))
    return _view(*buttons, press("cancel", label=sentence("cancel")))


def _view(*buttons: Press) -> View:
    view = View(timeout=None)
    for button in buttons:
        view.add_item(button)
    return view
