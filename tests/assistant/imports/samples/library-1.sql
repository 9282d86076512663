-- A library as format 1 wrote it. Never change this file.
PRAGMA user_version = 1;
CREATE TABLE creatures (name TEXT PRIMARY KEY, fields TEXT NOT NULL);
CREATE TABLE cards (name TEXT PRIMARY KEY, whole INTEGER NOT NULL, card TEXT NOT NULL);
INSERT INTO creatures VALUES ('soot mite', '{"name": "Soot Mite", "side": "foes", "level": 1, "rank": "minion", "hp": 1, "powers": [{"name": "Nip", "basic": true, "attack": "+6 vs AC", "hit": "4 fire damage."}]}');
INSERT INTO cards VALUES ('cold shoulder', 0, '{"name":"Cold Shoulder","usage":null,"action":null,"range":"ranged 5","keywords":[],"lines":[{"label":"Rider","text":"the target is slowed (save ends)","nested":false},{"label":"Also","text":"you shift 1 square","nested":false}]}');
INSERT INTO cards VALUES ('pocket sparks', 1, '{"name":"Pocket Sparks","usage":"encounter","action":"standard","range":"Close blast 3","keywords":["fire"],"lines":[{"label":"Attack","text":"Charisma vs. Reflex","nested":false},{"label":"Hit","text":"2d6 + Charisma modifier fire damage.","nested":false}]}');
