refusals:
  no_such_weapon: "{actor} already uses the {word} for every power that can."

notes:
  wields: "{actor} switches to the {word}."

table:
  pasting: Reading a paste. Say "done" when it is all in.
  pasting_on: part of a paste
  ask_card: "{power}: range or area? Or paste its card."

imports:
  # Why a file cannot be imported. Each follows the file's name.
  empty: the file is empty.
  empty_folder: "{path}: this folder has no character, monster or card in it."
  character_file: a Character Builder file
  monster_file: a Monster Builder file
  xml_file: an XML file or a web page
  offline_file: a data file of the offline compendium
  packed_offline: this data file of the offline compendium is compressed. Export it again without compression.
  cut_xml: "this seems to be {what} that is cut off. Save or copy it again."
  broken_xml: "this seems to be {what}, but its XML is broken at line {line}."
  no_sheet: "this seems to be {what} with no character sheet in it. Open it in the builder and save it."
  no_numbers: "this seems to be {what}, but its name, hit points or defenses are missing."
  entities: this XML defines entities, which are never expanded. The builders write none.
  other_xml: "this seems to be XML about <{root}>, not a character or a monster."
  cut_page: this seems to be a web page that is cut off. Save it again.
  long_page: "this page is over the limit of {limit:,} characters. Copy the stat block into a text file."
  long_text: "this text is over the limit of {limit:,} characters or {lines:,} lines."
  other_page: this seems to be a web page with no 4th Edition stat block or power card in it.
  other_text: this seems to be plain text with no 4th Edition stat block or power card in it.
  encounter_file: this seems to be an encounter file, which needs no importing. Try "mapless play".
  summary: this seems to be the Character Builder's summary, which has no attack numbers. Import the .dnd4e file.
  other_edition: this seems to be a stat block of another edition.
  json_file: this seems to be JSON. Builder XML, Compendium pages and stat blocks can be imported.
  web_archive: this seems to be a web archive. Save the page as HTML, or copy its text.
  no_level: this seems to be a stat block without its head, such as "Level 3 Brute".
  no_name: this seems to be a stat block without its name. Copy it from the first line.
  cut_block: "this seems to be a stat block that is cut off: {name} lacks {lacking}."
  its_hit_points: its hit points
  its_defenses: a defense
  its_powers: its powers
  bad_value: "{cause}"

  # Written into creatures.
  range_only: Only its range is known, so the rest is on the player's card.
  inner_card: "{name} is on the player's card. Import the character again to have it run."
  trait_level: Level
  level_kept: "Its file is for level {level}, and level: {wanted} changes none of its hit points, defenses or attacks. Use a file of that level, or leave the level out."
  trait_features: Features
  trait_companions: Companions
  trait_feats: Feats
  trait_items: Magic Items
  trait_bonuses: Situational Bonuses
  not_counted: "Not applied automatically: {items}"

  # The report.
  imported: "{name}: level {level} {sort}, {powers}"
  cards: "Added to your library: {names}"
  replaced: "Replaced in your library: {names}"
  and_more: "{names} and {count:,} more"
  misprint: "{power} prints a die that does not exist, so the DM is asked for its damage."
  guessed_basic: "{name}: no basic attack is marked, so {power} is taken as one."
  passed_over: "{unread:,} of its {all:,} power cards could not be read, and were passed over."
  totals: "Added to your library: {counts}."
  not_listed: With so many creatures none is printed. Use -o FILE or --json to have them written out.
  unused: "Passed over, as of no use in a fight: {names}"
  all_automatic: "  Nothing is left to the DM."
  left: "  {name}: {clause}"
  lacking: "  No card for {names}. Each is asked for at its first use, or now with --ask."
  no_powers: "{name}'s file lists no powers. Open it in the builder and save it again."
  may_be_cut: '{name} may be cut off: it ends at "{words}".'
  left_out: "Part of it was left out: {cause}"
  run_together: Its lines had run together, so check where each power and trait ends.
  weapons: '{name} starts with: {used}. Say "I switch to the {other}" to change.'
  importing: Importing
  exists: "{path}: the file exists. Choose another name, or replace it with --force."
  written: "Wrote {path}."
  newer_library: it was written by a newer mapless
  library_fault: "{path}: the library cannot be used: {cause}. Nothing is looked up or remembered."

  # Asking for a card, and pasting.
  ask_ahead: "{name}, {power}: range or area? Or paste its card. Enter skips it."
  not_a_range: Say it like "ranged 10", "close burst 2" or "area burst 1 within 10".
  remembered: "{power} is in your library now."
  pasted: "(pastes {names})"
  rest_of_card: An empty line ends the card.
  standard_input: standard input
  not_pasted: "That could not be read: {cause}"
  only_one: "{path} has {count} creatures, and an entry takes one. Give its name."
