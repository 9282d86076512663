# A foe takes "the" when a word of its name is a common noun, unless the name starts with a title.
titles: >-
  baron baroness brother count countess dame duchess duke father king lady lord mister mother old
  prince princess queen saint sir sister
common_nouns: >-
  aboleth acolyte adept angel ankheg ant ape apprentice archer archon assassin bandit banshee
  basilisk bat bear beast beetle behemoth beholder berserker boar bodyguard boss brigand brute
  bugbear bulette bully captain centaur centipede champion chief chieftain chimera commander
  construct crab crawler creeper crocodile crossbowman crow cube cultist cutter cutthroat cyclops
  demon devil dog dragon dragonborn drake drow drudge druid dryad duelist duergar dwarf eagle
  eladrin elemental elf ettercap ettin fanatic fiend frog gargoyle ghast ghost ghoul giant gnoll
  gnome goblin golem gorgon griffon grunt guard guardian hag halfling harpy hawk hexer hobgoblin
  horror horse hound hulk human hunter hydra hyena imp jelly knight kobold leader leech lich lion
  lizard lizardfolk lurker mage manticore marauder mastiff medusa mercenary mimic minion minotaur
  monster mummy mystic naga necromancer ogre ooze orc owlbear panther pikeman pirate priest priestess raider
  rat raven revenant ruffian scorpion scout sentinel sentry sergeant serpent shade shadow shaman
  shambler shark skeleton skirmisher skulk slime slinger snake sniper soldier sorcerer spawn specter
  spectre spider spirit sprite stalker statue stirge swarm thief thrall thug tiefling tiger toad
  treant troglodyte troll vampire veteran viper warden warlock warlord warrior wasp werewolf wererat
  whelp widow wight wisp witch wizard wolf worg worm wraith wyrm wyrmling wyvern zealot zombie
