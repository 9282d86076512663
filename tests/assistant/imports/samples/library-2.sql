-- A library as format 2 wrote it. Never change this file.
PRAGMA user_version = 2;
CREATE TABLE creatures (name TEXT PRIMARY KEY, fields TEXT NOT NULL);
CREATE TABLE texts (kind TEXT, name TEXT, origin TEXT, whole INTEGER NOT NULL, card TEXT NOT NULL, PRIMARY KEY (kind, name, origin));
INSERT INTO creatures VALUES ('soot mite', '{"name": "Soot Mite", "side": "foes", "level": 1, "rank": "minion", "hp": 1, "powers": [{"name": "Nip", "basic": true, "attack": "+6 vs AC", "hit": "4 fire damage."}]}');
INSERT INTO texts VALUES ('power', 'cold shoulder', '', 0, '{"name":"Cold Shoulder","usage":null,"action":null,"range":"ranged 5","keywords":[],"lines":[{"label":"Rider","text":"the target is slowed (save ends)","nested":false},{"label":"Also","text":"you shift 1 square","nested":false}]}');
INSERT INTO texts VALUES ('power', 'pocket sparks', 'rogue', 1, '{"name":"Pocket Sparks","origin":"Rogue","level":3,"flavor":"A fistful of embers.","usage":"encounter","action":"standard","range":"Close blast 3","keywords":["fire"],"lines":[{"label":"Attack","text":"Charisma vs. Reflex","nested":false},{"label":"Hit","text":"2d6 + Charisma modifier fire damage.","nested":false}]}');
INSERT INTO texts VALUES ('item', 'soot tonic', '', 1, '{"name":"Soot Tonic","kind":"item","level":2,"lines":[{"label":"Consumable","text":"Potion"}],"cards":[{"name":"Soot Tonic","usage":"daily","action":"minor","keywords":["consumable"],"lines":[{"label":"Effect","text":"You gain 5 temporary hit points."}]}]}');
