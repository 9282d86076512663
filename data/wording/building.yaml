builder:
  opening: Describe the fight, a line at a time. Say "help" for examples, and "done" to write it.
  prompt: "Describe › "
  hint: Try "seven bands" or "three level 2 brutes at the far end". "done" writes it.
  help: |-
    The place      seven bands, a ruined mill in the middle with cover
                   band 2 is a ford, difficult terrain
                   distances; a passage 3 squares wide with a doorway
    The foes       two level 3 brutes and six minions at the far end
                   an elite soldier called Captain Voss in the mill, hidden
                   three heath wolves at short range · a troll from troll.monster
                   or paste a stat block
    The party      my party from party/ · the sample party · Ida is a level 3 fighter
    Changes        make the brutes level 4 · move the minions to band 5 · remove two minions
                   swap the brutes for soldiers · a hard fight · make it easier
                   he comes out in round 3 · Ragna has two potions
    The rest       call it Toll at the Mill · the monsters play themselves · we roll our own dice
    Also           undo · show · monsters · start over · done · discard
  undo_words: undo, undo that, oops, back, go back, take that back, scratch that, never mind, nevermind, nvm, revert, revert that, undo it, put it back
  show_words: show, show me, show it, show me everything, what have we got, what do we have, look, status, summary, so far, recap, what we have, what we've got, what do i have, what have i got, show everything, list everything, read it back, the encounter, where is everyone, who's where
  worth_words: how hard is it, how hard is that, how hard, xp, difficulty
  clear_words: start over, start again, clear, reset, delete everything, remove everything
  cleared: Starting again. "undo" brings it all back.
  help_words: help, ?, examples
  bestiary_words: monsters, list, list monsters, bestiary, library, what monsters are there
  done_words: >-
    done, save, save it, write, write it, write the file, finish, finished, that's it, that's all,
    that's everything, that'll do, i'm done, we're done, all done, save that, write it out, write it up, ship it, we're good, that will do, quit, exit, q
  idle_words: ok, okay, right, alright, yeah, yep, cool, great, good, looks good, thanks, please, no, wait, lol, hmm, now, and, i think, so, oh, perfect, nice, fine, awesome, thank you, cheers, actually, sorry, just, then, for now, good enough, looks right, i'm happy, that's good, that's fine, sounds good, that works, can you, hm, ugh, whoops
  discard_words: discard, cancel, abort
  yes_words: yes, y, yeah, yep, yup, ok, okay, sure, right, correct, yes please, go on, go ahead, do it, add it, add them, that's right
  no_words: no, n, nope, nah, none, neither, no thanks, none of them, don't
  around_a_number: band the number option in it is . ! st nd rd th
  undone: "Took back: {line}"
  nothing_to_undo: There is nothing to undo.
  discarded: Nothing was written.
  written: "Wrote {file}. To play it: mapless play {file}"
  written_without: "It has no {side} yet, so add that before you play."
  written_with_unread: "Its comments list {count} that could not be used, in whole or part."
  unread_comment: "Not used: {text}"
  nothing_to_write: "{file}: nothing was written, because no creature has been described."
  exists: "{file}: this file exists. Add --edit to go on from it, or --force to replace it."
  exists_question: "{file} exists."
  go_on: Go on from it
  opening_again: Say what to change, and "done" to write it. Your own lines and comments are kept.
  unchanged: "{file} is as it was."
  changed_meanwhile: "{file}: it was changed by something else in the meantime."
  start_dropped: "No longer in start, {key}: {row}"
  keep: Keep it, and leave
  replace: Replace it when I am done
  elsewhere: "Another file to write it to, or Enter to give up › "
  too_long: "A line can have {limit:,} letters at most."

  talk: That was taken for talk, so nothing changed. Say "help" for examples.
  unread: Not understood. Say it another way, or "help" for examples.
  no_change: That changes nothing.
  passed_over: "Taken for talk: {text}"
  left_out: "That leaves out {text}. Go on without it?"
  is_it_this: Is that what you mean?
  which_reading: Which do you mean? Say its number, or "no".
  yes_or_no: "{question} (yes or no)"
  declined: Nothing changed. Say it another way.
  back_to: 'Back to "{text}":'
  unanswered: 'Not used, since the question about it had no answer: "{text}"'
  unknown_creature: 'No creature called "{name}" is known.'
  not_there_yet: 'There is no "{name}" in the encounter yet.'
  add_anyway: "{doubt} Add it like that?"
  which_band: 'There is no "{name}" on the field yet. Which band is it in?'
  which_monster: 'Which "{name}"? Say its number, a name, or a level and a role.'
  by_level: "a plain one of level {level}"
  which_of_them: 'Which "{name}"?'
  new_or_not: 'Which "{name}"?'
  newcomers: new ones, more of them
  those_there: of those that are already there
  drop_how_many: "There are {count}. Which leave?"
  one: one of them
  all: all of them

  own_powers_lost: "At that rank {name} has the usual numbers of its level and role, and none of its powers."
  guessed_band: 'That band is a guess. To move the {name}, say "band 1 is the {name}".'
  assumed_count: No number was said, so there are {count}. Say another to change it.
  assumed_level: No level was said, so it follows the party's.
  own_role: "{name} is ready-made, so it stays a {role}."
  no_features: 'Bands has no "{feature}" positions. For shelter, give the band cover.'
  from_a_fight: "They start rested. To keep their wounds, play with --party {save}"

  refused: '"{text}": {cause}'
  bug: "It ran into a bug in mapless ({bug})."
  no_such_band: "The bands go from 1 to {count}."
  too_few_bands: "Band {band} is in use. Move or remove what is there first."
  band_limit: "There can be from 1 to {limit} bands."
  where_is_it: 'Say where: "in band 3", "in the middle".'
  how_far: 'Distances has no "{name}". Say how far off it is: "at short range", "8 squares away".'
  bands_only: 'Distances has no bands. Give a distance, such as "at short range", or say "use bands".'
  no_width: 'Bands has no widths. To give one, say "use distances".'
  no_terrain: Distances has no difficult bands. Say it in play, when it matters.
  distances_only: 'That belongs to Distances. Give a band, or say "use distances".'
  how_many: "Say how many."
  immune_to_what: Say what it is immune to.
  nobody_like_that: There is nobody like that yet.
  say_who: Say who is meant.
  no_foes_yet: 'There are no foes yet. Name some, or say "a hard fight".'
  as_near_as_it_gets: These foes can come no nearer to that. Add or remove some.
  not_pasted: "That could not be read: {cause}"
  too_many: "There are only {count}."
  other_party: "The party has {count}. Say who joins or leaves."
  which_of_source: "{path} has {names}. Name one."
  no_earlier_fight: 'No such fight is saved. Say where they come from: "my party from party/".'
  other_rank: "{name} is {rank}. For another rank, give it another name, a level and a role."
  no_source: "There is no file or folder {path}."
  empty_source: "{path} has no {side} that can be read."
  side_party: party
  side_foes: foes

  ground_open_field: Bands, on an open field
  ground_distances: Distances
  ground_width: "{width} wide"
  ground_open: open ground
  flanking_on: flanking on
  flanking_off: flanking off
  band: "band {band}"
  place: "{band}: {terrain}"
  plain_band: plain
  difficult: difficult
  cover: cover
  cover_if_asked: cover if asked
  cover_height: "cover {feet:g} feet high"
  caption: "{field}: {value}"
  added: "+ {group}"
  changed: "= {group}"
  removed: "− {group}"
  all_of_side: "the {side}"
  group: "{name}: {details}"
  several: "{name} ×{count}"
  sort: "level {level} {sort}"
  rescaled: "adjusted from level {level}"
  in_party: in the party
  squares_away: "{squares} squares away"
  at_distance: "at {distance}"
  damage_taken: "{amount} damage taken"
  unsaid: as usual
  carries: "carries {item}"
  arrives: "arrives in round {round}"
  plays_auto: automatic
  plays_dm: played by the DM
  dice_own: real dice

import_summary:
  numbers: "  {hp} hp · AC {ac}, Fortitude {fortitude}, Reflex {reflex}, Will {will} · speed {speed}"
  left: "  Left to the DM, in whole or part: {names}"
  kept: >-
    Kept in your library, for "mapless new". Without --brief, every line is shown.
