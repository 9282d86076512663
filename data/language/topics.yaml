# What a question about the fight is about.

TOPIC:
  help: >-
    help, what can i (say|type), how do i (play|use this), how does this work, commands, instructions, examples
  status: status, sitrep, stats, state, overview, summary, situation, stat block, sheet, how are we doing, how is everyone, info, party status
  field: >-
    map, field, battlefield, board, layout, positions, bands, look [around], where is (everyone|everybody), who is where, where are we, scene, distances, where
  order: initiative, [initiative|turn] order, who is (after|on deck|up next), next, who goes (next|after), when (do i go|is my turn|am i up), up next
  turn: whose (turn|go), who is (up|turn|go), my (turn|go), what round, which round, am i up
  actions: >-
    what can i do, what else can i do, what are my options, options, actions left, [what|which] actions, (minor|move|standard|action) left, what is left
  powers: powers, spells, abilities, dailies, what (have i got|do i have), attacks, at wills, encounters
  health: hp, hit points, health, how (hurt|bad|badly|wounded|injured|healthy|beat up|damaged), bloodied, hurt, alive, dead, wounded, doing, look
  defenses: defenses, ac, armor class, fortitude, fort, reflex
  conditions: conditions, effects, affecting, ongoing, cursed, marked, what is on
  surges: surge, healing surge, action point
  reach: reach, in range, within range, range, who can i (hit|attack|get|target|shoot|see), targets, close enough
  adjacent: next to, adjacent [to], beside, near, in melee, engaged, around, flank, who is on
  distance: how (far|close), distance, how many (squares|bands|feet)
  why: why, how come, explain, break [it|that] down, breakdown, what (was|is) the roll, show [me] the (roll|math|maths|numbers), what did (i|he|she|it|they) roll
  odds: odds, chance, chances, how likely, probability, what do i need [to roll], likelihood
  recap: recap, what happened, what did i miss, catch me up, where were we, story so far
SHOW: show [me|us], list, display, print, tell me, give me, read (me|out), check, see, view, describe, remind me, what about
