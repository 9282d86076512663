# What the Discord bot says.
terminal:
  no_token: Set MAPLESS_DISCORD_TOKEN to your bot's token. docs/discord.md says how to get one.
  no_discord: "The bot needs the discord extra. In a clone: uv run --extra discord mapless discord"

table:
  discord_running: "The bot is running; Ctrl-C stops it. To add it to a server: {link}"
  discord_bad_token: Discord does not accept the token in MAPLESS_DISCORD_TOKEN.
  discord_no_intent: Switch on "Message Content Intent" for this bot in Discord's developer portal.
  discord_unreachable: "Discord cannot be reached: {cause}"
  discord_lobby: "{title}. Claim a hero with /hero{% if heroes %} ({heroes}){% endif %}, or attach your own character file to it."
  discord_lobby_again: "Next: {title}. The party goes on as it is."
  discord_how_to_begin: Say /begin when everyone has a hero.
  discord_how_to_play: Once the fight has begun, just type what you do.
  discord_how_to_run: Type monsters' turns and rulings in the channel. Use /dm for what is secret.
  discord_claimed: "{player} plays {hero}."
  discord_your_turn: "<@{player}>, {hero} is up."
  discord_for_the_dm: "-# That has an answer for the DM."
  discord_open: Open (DM only)
  discord_roll_for_me: Roll for me
  discord_cancel: Cancel
  discord_done: Done.
  discord_nothing_changed: Nothing changed.
  discord_ended: The game in this channel has ended.
  discord_not_played: That line was not played. Say it with /dm to see why.
  discord_no_fight: This channel has no fight. The DM starts one with /fight.
  discord_not_begun: The fight has not begun. The DM says /begin.
  discord_has_begun: The fight has begun already.
  discord_fight_goes_on: This channel's fight is not over. Say "end the fight", or /end.
  discord_no_hero: There is no hero yet. Players bring theirs with /hero.
  discord_no_such_hero: "Give a hero's name{% if party %} ({party}){% endif %}, or attach a character file."
  discord_taken: "{hero} is taken. The DM can change that with /seat."
  discord_too_late_to_bring: A character can be brought only before a channel's first fight begins.
  discord_party_is_full: "At most {most} characters can be brought."
  discord_not_a_character: "That file cannot be played: {cause}"
  discord_not_one_hero: it is not one hero's character file.
  discord_too_large: "{file} is over the limit of {most} MB."
  discord_no_seat: You have no hero in this fight. Claim one with /hero.
  discord_dm_only: Only this channel's DM can do that.
  discord_old_button: That question is no longer waiting.
  discord_too_fast: "That is too fast: the limit is {lines} lines in {seconds} seconds."
  discord_forbidden: The bot may not read or write in this channel. Check its permissions.
