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
    The rest       call it Toll at the Mill · the monsters play themselves · we roll our own dice
    Also           undo · show · monsters · start over · done · discard
  undo_words: undo, undo that, oops, back, go back, take that back, scratch that, never mind, nevermind, nvm, revert, revert that, undo it, put it back
  show_words: show, show me, show it, show me everything, what have we got, what do we have, look, status, summary, so far, recap, what we have, what we've got, what do i have, what have i got, show everything, list everything, read it back, the encounter, where is everyone, who's where
  worth_question: >-
    (?:how(?:'?s| is| does| hard| difficult| tough| much| many xp| bad| deadly| nasty| dangerous|
    easy)|is (?:it|that|this)|(?:will|can|would) (?:they|the party|it|that|this)|what(?:'?s| is)
    (?:the |our )?(?:total|damage|verdict|xp|difficulty|budget|level))\b[^.;]*$|(?:(?:check|total|still|the)
    )*(?:xp|diff|difficulty|budget|too (?:hard|easy|much))(?: now| check| total)?\W*$|(?:still
    )?(?:hard|easy|balanced|fair|deadly|tpk|better)(?: enough| now)?\?$
  clear_words: start over, start again, clear, reset, delete everything, remove everything
  cleared: Starting again. "undo" brings it all back.
  help_words: help, ?, examples
  bestiary_words: monsters, list, list monsters, bestiary, library, what monsters are there
  done_words: >-
    done, save, save it, write, write it, write the file, finish, finished, that's it, that's all,
    that's everything, that'll do, i'm done, we're done, all done, save that, write it out, write it up, ship it, we're good, that will do, quit, exit, q
  idle_words: ok, okay, right, alright, yeah, yep, cool, great, good, looks good, thanks, please, no, wait, lol, hmm, now, and, i think, so, oh, perfect, nice, fine, awesome, thank you, cheers, actually, sorry, just, then, for now, good enough, looks right, i'm happy, that's good, that's fine, sounds good, that works, can you, hm, ugh, whoops
  discard_words: discard, cancel, abort
  undone: "Took back: {line}"
  nothing_to_undo: There is nothing to undo.
  discarded: Nothing was written.
  written: "Wrote {file}. To play it: mapless play {file}"
  written_without: "It has no {side} yet, so add that before you play."
  written_with_unread: "Its comments list {count} that could not be used."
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

  unread: >-
    Not understood: "{text}". A creature needs a level or a role ("a level 3 brute"), and a place
    needs a band ("band 2 is a ford").
  unread_words: 'Not used: "{words}". Write that into the file afterwards, or say it another way.'
  refused: 'Not used: "{text}". {cause}'
  bug: "It ran into a bug in mapless ({bug})."
  no_such_band: "The bands go from 1 to {count}."
  too_few_bands: "Band {band} is in use. Move or remove what is there first."
  band_limit: "There can be from 1 to {limit} bands."
  no_such_place: 'There is no place called "{name}" yet. Say where it is first: "band 3 is the {name}".'
  where_is_it: 'Say where: "in band 3", "in the middle".'
  which_band: Which band is it?
  no_band_yet: 'There is no "{name}" on the field yet. Which band is it?'
  how_far: 'Distances has no "{name}". How far off is it? Say "at short range", or "8 squares away".'
  awaiting: "{name} (no band yet)"
  still_waiting: 'where {group} starts: "{name}"'
  guessed: 'Those bands are a guess. To move one, say "band 1 is the {name}".'
  guessed_one: 'That band is a guess. To move it, say "band 1 is the {name}".'
  assumed_count: No number was said, so there are {count}. Say another to change it.
  assumed_level: No level was said, so it follows the party's.
  assumed_sort: >-
    Taken as a monster. Until you say otherwise, it has the party's level and the {role} role.
  no_room: 'There are not {count} plain bands for those. Give more bands, or say "band 2 is the ford".'
  rough: '"{text}" is taken as {number}.'
  bands_only: "Distances has no bands. Give a distance, such as \"at short range\"."
  no_terrain: Distances has no difficult bands. Say it in play, when it matters.
  distances_only: 'That belongs to Distances. Give a band, or say "use distances".'
  how_many: "Say how many."
  nobody_like_that: There is nobody like that yet.
  nothing_like_that: There is nothing like that yet.
  no_foes_yet: 'There are no foes yet. Name some, or say "a hard fight".'
  as_near_as_it_gets: These foes can come no nearer to that. Add or remove some.
  not_pasted: "That could not be read: {cause}"
  too_many: "There are only {count}."
  no_change: 'Say what to change: "make them level 4", "move them to band 2".'
  which_party: 'Say where they come from: "my party from party/", or "the sample party".'
  which_monster: "That could be {names}. Name one, or give a level and a role."
  which_of_them: "That could be {names}. Name one."
  which_of_source: "{path} has {names}. Name one."
  no_earlier_fight: 'No such fight is saved. Say where they come from: "my party from party/".'
  only_the_party: 'Only the party comes from the last fight. Name a file: "the foes from mill.yaml".'
  from_a_fight: "They start rested. To keep their wounds, play with --party {save}"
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
  features: "the place has: {features}"
  scenery: "in the description: {name}"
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
  plays_auto: automatic
  plays_dm: played by the DM
  dice_own: real dice

import_summary:
  numbers: "  {hp} hp · AC {ac}, Fortitude {fortitude}, Reflex {reflex}, Will {will} · speed {speed}"
  left: "  Left to the DM, in whole or part: {names}"
  kept: >-
    Kept in your library, for "mapless new". Without --brief, every line is shown.
