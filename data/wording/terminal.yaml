# What the command line and the prompt say for themselves.
terminal:
  prompt: "{speaker} › "
  leave_words: quit, exit, q, :q, bye, save and quit, save and exit
  farewell: "The fight is saved (seed {seed}). To come back to it: mapless resume {save}"
  farewell_over: "The fight is saved (seed {seed}). To read it again: mapless transcript {save}"
  next_fight: "To take this party on: mapless play ENCOUNTER --party {save}"
  how_to_leave: Ctrl-D or "quit" leaves. The fight is saved as it goes.

  opening: " Setting the scene…"
  round: "round {round}"
  over: The fight is over
  actions_left: "{actions} left"
  no_actions_left: say "done"
  action_points: "{count} AP"
  upcoming: "next: {name}"
  hint: Say what happens. Tab completes names; "help" shows examples.
  hint_over: You can rest, ask, undo or quit.
  hint_asking: Answer by number or in words. Enter takes the first; "cancel" drops it.
  hint_open: Answer by number or in words; "cancel" drops it.
  hint_rolling: Type what was rolled. Enter rolls for you; "cancel" drops it.
  table_talk: taken as table talk; nothing changed
  stopping_words: >-
    \b((stop|pause|break|end it|leave it|wrap( it)? up) (here|there|for (to)?(night|day|now))|call it (a (night|day)|here|there)|(let'?s|time to) (stop|quit|wrap up)|(done|enough|it|all) for (tonight|today|the (night|day))|(continue|finish|pick (this|it) up)( this| it)? (next|tomorrow|another)|how (do|can) (i|we) (quit|exit|leave|stop|save)|save (the )?(game|fight)|gotta go|good ?night)\b
  how_to_stop: All is saved as it goes. Say "quit" to leave, and "mapless resume" brings you back here.
  asking_words: '\?$|^((so|ok|wait|huh|um|uh|and|but)\W+)*(what|who|where|why|how|which|does|did|is|are|can|could|would|should)(n?''?[st])?\b'
  cannot_answer: I can't answer that; nothing changed. "help" shows what you can ask.
  reading_done: "→ {text}"
  reading_ask: "? {text}"
  reading_refused: "{text}"
  reading_unclear: "… {text}"
  reading_chat: "{text}"

  offer_resume: "{title} is unfinished: round {round}, last played {when}."
  unfinished_too: "{title} is also unfinished at round {round}, last played {when}. To go back to that fight: mapless resume {save}"
  output_exists: "{file} already exists. Add --force to replace it."
  is_the_save: "{file} is the saved fight itself. Give another file."
  option_resume: Go on with it
  option_sample: Start the sample fight
  option_list: Choose among all saved fights
  which_fight: Which fight?
  saved_fight: "{title} · {state} · {when} · {name}"
  older_fights: "{count} older fights are in {folder}; give one's name to resume it."
  finished: finished
  today: "today at {time}"
  yesterday: "yesterday at {time}"
  pick_prompt: "Enter for 1 › "
  pick_again: "Type a number from 1 to {count}, or \"quit\"."
  yes_words: y, yes, yeah, yep, ok, sure, resume, continue, go on
  no_words: n, no, nope, new, sample
  no_saves: "There is no saved fight in {folder}. To start one: mapless play farm"

appraisal:
  bands: "Bands, {count}"
  open_field: Bands, on an open field
  distances: "Distances, {width} wide"
  open_ground: Distances, on open ground
  party: "Party: {names}"
  foes: "Foes: {names}"
  nobody: nobody
  group: "{names} (level {level} {sort}, {xp:,} XP)"
  worth: "{xp:,} XP: a level {level} encounter, {difficulty} for {heroes} of level {party_level}."
  worth_no_party: "{xp:,} XP: a level {level} encounter for a party of five."
  worth_no_foes: "0 XP: there are no foes."
  left_to_dm: "Left to the DM, who is shown each when it applies:"
  nothing_left: Nothing is left to the DM.
