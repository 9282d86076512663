# What `mapless new` knows of creatures that are in no library. Words are in the singular.

sides:
  party: party hero pc player character adventurer we us ally
  foes: monster foe enemy opponent villain baddie bad guy creature
# Those last spoken of.
pronouns: he him she her it they them those these one
# With one of these, creatures of a kind that is there are surely new.
more: more another other extra additional add also too plus reinforcement wave second third
# The strongest foe, unless one has that name.
chiefs: boss leader chief bbeg

# Beside the nouns of wording/names.yaml and of the library, these need no question.
nouns: >-
  alligator badger baboon barkeep bird bouncer brawler burglar child cook cow crone cub deer
  deserter diver drunk elephant enforcer envoy executioner goat goon gorilla guide henchman hermit
  hireling innkeeper jackal jailer king lady leopard lord maiden messenger miner monkey nomad
  officer outlaw pig pilgrim poacher prince princess queen rider robber shepherd slaver smuggler
  squire thrall tiger toad turtle villager vulture wasp watchman weasel worker worm wyrmling zealot
noun_endings: man folk

# A hero's role, by class.
classes:
  controller: wizard druid invoker psion seeker mage
  defender: fighter paladin warden swordmage battlemind knight
  leader: cleric warlord bard artificer shaman ardent runepriest healer
  striker: rogue ranger warlock barbarian sorcerer avenger monk assassin thief

# The role of a monster that is given none. Any other is a skirmisher.
usual_roles:
  artillery: archer bowman crossbowman longbowman slinger sniper marksman
  controller: >-
    caster spellcaster mage shaman hexer witch necromancer priest sorceress hag lich priestess
    sorcerer wizard druid vampire
  lurker: assassin ambusher ghost wraith shade shadow specter spectre imp spider mimic
  soldier: >-
    guard bodyguard knight sentry skeleton hobgoblin captain chief chieftain warrior champion
    sergeant mercenary
  brute: >-
    bruiser berserker ogre troll giant bear owlbear zombie minotaur boar golem thug orc bugbear ape
    hulk crocodile ooze hydra
  skirmisher: scout

# What "a potion" is, where the library has no card of that name.
potion:
  name: Potion of Healing
  usage: daily
  action: minor
  keywords: [healing, consumable]
  effect: You spend a healing surge to regain 10 hit points.
