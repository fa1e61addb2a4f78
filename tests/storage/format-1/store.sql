-- A store as release 1.0 wrote it. Every later release must open this; never regenerate it.
BEGIN TRANSACTION;
CREATE TABLE results (
            turn INTEGER PRIMARY KEY, play TEXT NOT NULL UNIQUE, game TEXT NOT NULL, rules_version INTEGER NOT NULL,
            rules TEXT NOT NULL, won INTEGER NOT NULL, assisted INTEGER NOT NULL, score INTEGER,
            seconds REAL NOT NULL);
INSERT INTO "results" VALUES(1,'6efb0de3fce91800753974e8','piramide',1,'{"card_points": 1, "deals": "random", "face_down": false, "redeals": 0, "scoring": "standard", "stock_bonus": 1, "wrap": true}',1,0,31,120.073);
INSERT INTO "results" VALUES(2,'8c22e774d1fe41e9cc6cbe01','piramide',1,'{"card_points": 1, "deals": "random", "face_down": false, "redeals": 0, "scoring": "standard", "stock_bonus": 1, "wrap": true}',0,0,22,120.064);
CREATE TABLE saves (
            revision INTEGER PRIMARY KEY AUTOINCREMENT, play TEXT NOT NULL, game TEXT NOT NULL,
            format INTEGER NOT NULL, rules_version INTEGER NOT NULL, finished INTEGER NOT NULL,
            moves INTEGER NOT NULL, seconds REAL NOT NULL, body TEXT NOT NULL);
INSERT INTO "saves" VALUES(95,'8c22e774d1fe41e9cc6cbe01','piramide',1,1,1,46,120.064,'{"format": 1, "game": "piramide", "rules_version": 1, "options": {"scoring": "standard", "deals": "random", "redeals": 0, "wrap": true, "face_down": false, "card_points": 1, "stock_bonus": 1}, "deal": null, "cards": "9c 3d 3c Qc 2c 6s 8d 8h Ad As 7h 2s Jc 9s Jh 2h 5d 6c 8c 9d 5c 7s 2d 8s Th 6d Qs Ah 4s Js Td 4d 3h Jd Ac 5s 4h Kc 6h 3s Kh 9h Qd 4c 7c 7d Ts Ks Qh Tc Kd 5h", "moves": ["draw", "draw", "Qs", "draw", "draw", "draw", "2d", "Ah", "draw", "Th", "draw", "draw", "6d", "7s", "8c", "9d", "8s", "9s", "draw", "5d", "6c", "5c", "draw", "draw", "draw", "2h", "draw", "draw", "draw", "Jh", "draw", "draw", "draw", "draw", "Jc", "draw", "Ad", "2s", "As", "draw", "draw", "draw", "draw", "6s", "7h", "8d"], "undone": [], "automatic": [], "undo_spent": false, "seconds": 120.064, "assisted": false, "imported": false}');
INSERT INTO "saves" VALUES(99,'0c14b5d124f0b15488487e21','pyramid',1,1,0,2,75.0,'{"format": 1, "game": "pyramid", "rules_version": 1, "options": {"scoring": "standard", "deals": "random", "redeals": 1, "goal": "all-cards", "clear_bonus": [50, 20, 10], "card_penalty": 1}, "deal": 1, "cards": "Jd 2d 9h Jc 5d 7h 7c 5h Kd Kc 9s 5s Ad Qc Kh 3h 2s Ks 9d Qd Js As Ah 3c 4c 5c Ts Qh 4h Ac 4d 7s 3s Td 4s Th 8h 2c Jh 7d 6d 8s 8d Qs 6c 3d 8c Tc 6s 9c 2h 6h", "moves": ["draw", "Ah+Qh"], "undone": ["draw"], "automatic": [], "undo_spent": true, "seconds": 75.0, "assisted": false, "imported": false}');
CREATE TABLE totals (
            game TEXT NOT NULL, rules_version INTEGER NOT NULL, rules TEXT NOT NULL, played INTEGER NOT NULL,
            won INTEGER NOT NULL, assisted INTEGER NOT NULL, streak INTEGER NOT NULL, best_streak INTEGER NOT NULL,
            best_score INTEGER, best_time REAL, PRIMARY KEY (game, rules_version, rules));
INSERT INTO "totals" VALUES('piramide',1,'{"card_points": 1, "deals": "random", "face_down": false, "redeals": 0, "scoring": "standard", "stock_bonus": 1, "wrap": true}',2,1,0,0,1,31,120.073);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('saves',99);
COMMIT;
PRAGMA user_version = 1;
