"""The bot with 100 fights open, against SimCord: its memory, and whether one holds up another.

uv run python benchmarks/discord_bot.py
"""

import asyncio
import os
import resource
import statistics
import tempfile
import time

import simcord

from assistant.frontends.discord.commands import CommandBot

FIGHTS = 100
LINES = ("sleet needle hewer 1", "done", "status")


async def timed(sending) -> float:
    start = time.perf_counter()
    await sending
    return 1000 * (time.perf_counter() - start)


async def main() -> None:
    async with simcord.run(CommandBot(), settle_timeout=120) as env:
        guild, tables, times = env.create_guild(), [], []
        for number in range(FIGHTS):
            channel = guild.create_text_channel(f"table-{number}")
            dm = guild.add_member(env.create_user(f"dm-{number}"))
            await dm.slash(channel, "fight", encounter="farm")
            await dm.slash(channel, "begin")
            times += [await timed(dm.send(channel, line)) for line in LINES]
            tables.append((dm, channel))
        # The first fight is stuck in the middle of a line, with its channel's lock and its table's.
        stuck = env.bot.games[tables[0][1].id]
        async with env.bot.locks[stuck.channel]:
            with stuck.table._room.lock:
                beside = [await timed(dm.send(channel, "done")) for dm, channel in tables[1:]]
        await env.bot.close()
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    print(f"{FIGHTS} fights open: {peak} MB at the peak, the simulator included")
    print(f"a line: {statistics.median(times):.0f} ms (median)")
    print(f"while another fight is stuck: {statistics.median(beside):.0f} ms (median)")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["MAPLESS_HOME"] = home
        asyncio.run(main())
