# What `mapless new` knows of creatures that are in no library. Words are in the singular.

sides:
  party: party hero pc player character adventurer we us ally
  foes: monster foe enemy opponent villain baddie bad guy creature
# Those last spoken of.
pronouns: he him she her it they them those these one
# The strongest foe, unless one has that name.
chiefs: boss leader chief bbeg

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
  effect: You lose a healing surge and regain 10 hit points.
