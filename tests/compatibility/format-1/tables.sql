BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('1');
CREATE TABLE members (
	table_id TEXT NOT NULL, 
	device TEXT NOT NULL, 
	PRIMARY KEY (table_id, device), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "members" VALUES('dWHJEL7lDe2UOjKf','bc06f1a92d85e7cc8a81b3f1a0166784bca88107ec01f47fd14ffc1991df3ff5');
INSERT INTO "members" VALUES('fLXPQ-wM5mewksoH','bc06f1a92d85e7cc8a81b3f1a0166784bca88107ec01f47fd14ffc1991df3ff5');
INSERT INTO "members" VALUES('AKMVocE_XsxQsHQP','bc06f1a92d85e7cc8a81b3f1a0166784bca88107ec01f47fd14ffc1991df3ff5');
INSERT INTO "members" VALUES('E01p4e1Uai9j5Pjy','bc06f1a92d85e7cc8a81b3f1a0166784bca88107ec01f47fd14ffc1991df3ff5');
INSERT INTO "members" VALUES('afR-Nc3OqwRAnv8z','bc06f1a92d85e7cc8a81b3f1a0166784bca88107ec01f47fd14ffc1991df3ff5');
CREATE TABLE setups (
	table_id TEXT NOT NULL, 
	setup TEXT NOT NULL, 
	finished BOOLEAN NOT NULL, 
	"key" TEXT, 
	code TEXT, 
	PRIMARY KEY (table_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	UNIQUE ("key"), 
	UNIQUE (code)
);
INSERT INTO "setups" VALUES('dWHJEL7lDe2UOjKf','{"game":"kroko-loko","options":{"first":0,"turn_limit":1000,"land":3,"water":2,"air":2,"may_decline":true},"host":"bc06f1a92d85e7cc8a81b3f1a0166784bca88107ec01f47fd14ffc1991df3ff5","seats":[{"player":0,"avatar":0,"name":"Mia","device":"bc06f1a92d85e7cc8a81b3f1a0166784bca88107ec01f47fd14ffc1991df3ff5","level":null,"stand_in":false,"left":false,"claim":null,"helper":false},{"player":1,"avatar":1,"name":"","device":null,"level":"gentle","stand_in":false,"left":false,"claim":null,"helper":false}],"start":"full","tournament":null,"pace":0.0,"clock":null,"code":null,"bot_seed":81352836879160,"admitted":2,"latecomers":[],"rounds":[{"number":1,"first":0,"players":[0,1],"names":["Mia","Player 2"],"scores":[3,4]}],"hints":true}',1,NULL,NULL);
INSERT INTO "setups" VALUES('fLXPQ-wM5mewksoH','{"game":"halloween-crocs","options":{"first":0,"turn_limit":1000,"deck":{"candy1":14,"candy2":12,"candy3":10,"candy4":8,"apple":6,"zombie":7,"reaper":1,"devil":2,"dracula":3,"pirate":6,"mummy":6,"frankenstein":3,"skeleton":3,"werewolf":3,"ghost":3,"bat":3},"devil_takes":"all","overflow":"stay","steal_apples":false,"skeleton_replays":"any"},"host":"bc06f1a92d85e7cc8a81b3f1a0166784bca88107ec01f47fd14ffc1991df3ff5","seats":[{"player":0,"avatar":0,"name":"Zoë","device":"bc06f1a92d85e7cc8a81b3f1a0166784bca88107ec01f47fd14ffc1991df3ff5","level":null,"stand_in":false,"left":false,"claim":null,"helper":false},{"player":1,"avatar":1,"name":"","device":null,"level":"easy","stand_in":false,"left":false,"claim":null,"helper":false},{"player":2,"avatar":2,"name":"","device":null,"level":"medium","stand_in":false,"left":false,"claim":null,"helper":false}],"start":"full","tournament":{"rounds":2,"target":null},"pace":0.0,"clock":null,"code":null,"bot_seed":45451899904450,"admitted":3,"latecomers":[],"rounds":[{"number":1,"first":0,"players":[0,1,2],"names":["Zoë","Player 2","Player 3"],"scores":[0,9,0]},{"number":2,"first":1,"players":[0,1,2],"names":["Zoë","Player 2","Player 3"],"scores":[0,0,11]}],"hints":true}',1,NULL,NULL);
INSERT INTO "setups" VALUES('AKMVocE_XsxQsHQP','{"game":"halloween-crocs","options":{"first":0,"turn_limit":1000,"deck":{"candy1":14,"candy2":12,"candy3":10,"candy4":8,"apple":6,"zombie":7,"reaper":1,"devil":2,"dracula":3,"pirate":6,"mummy":6,"frankenstein":3,"skeleton":3,"werewolf":3,"ghost":3,"bat":3},"devil_takes":"all","overflow":"discard","steal_apples":true,"skeleton_replays":"any"},"host":"bc06f1a92d85e7cc8a81b3f1a0166784bca88107ec01f47fd14ffc1991df3ff5","seats":[{"player":0,"avatar":0,"name":"Ann","device":"bc06f1a92d85e7cc8a81b3f1a0166784bca88107ec01f47fd14ffc1991df3ff5","level":null,"stand_in":false,"left":false,"claim":null,"helper":false},{"player":1,"avatar":1,"name":"Ben","device":"bc06f1a92d85e7cc8a81b3f1a0166784bca88107ec01f47fd14ffc1991df3ff5","level":null,"stand_in":false,"left":false,"claim":null,"helper":false},{"player":2,"avatar":2,"name":"","device":null,"level":"hard","stand_in":false,"left":false,"claim":null,"helper":false}],"start":"full","tournament":null,"pace":0.0,"clock":null,"code":null,"bot_seed":56402166609209,"admitted":3,"latecomers":[],"rounds":[{"number":1,"first":0,"players":[0,1,2],"names":["Ann","Ben","Player 3"],"scores":null}],"hints":true}',0,NULL,NULL);
INSERT INTO "setups" VALUES('E01p4e1Uai9j5Pjy','{"game":"kroko-loko","options":{"first":0,"turn_limit":1000,"land":10,"water":9,"air":9,"may_decline":false},"host":"bc06f1a92d85e7cc8a81b3f1a0166784bca88107ec01f47fd14ffc1991df3ff5","seats":[{"player":0,"avatar":0,"name":"Noah","device":"bc06f1a92d85e7cc8a81b3f1a0166784bca88107ec01f47fd14ffc1991df3ff5","level":null,"stand_in":false,"left":false,"claim":null,"helper":true},{"player":1,"avatar":1,"name":"Mia","device":"bc06f1a92d85e7cc8a81b3f1a0166784bca88107ec01f47fd14ffc1991df3ff5","level":null,"stand_in":false,"left":false,"claim":null,"helper":false}],"start":"full","tournament":null,"pace":0.0,"clock":null,"code":null,"bot_seed":181993799819924,"admitted":2,"latecomers":[],"rounds":[{"number":1,"first":0,"players":[0,1],"names":["Noah","Mia"],"scores":null}],"hints":true}',0,NULL,NULL);
INSERT INTO "setups" VALUES('afR-Nc3OqwRAnv8z','{"game":"halloween-crocs","options":{"first":0,"turn_limit":1000,"deck":{"candy1":14,"candy2":12,"candy3":10,"candy4":8,"apple":6,"zombie":7,"reaper":1,"devil":2,"dracula":3,"pirate":6,"mummy":6,"frankenstein":3,"skeleton":3,"werewolf":3,"ghost":3,"bat":3},"devil_takes":"all","overflow":"discard","steal_apples":false,"skeleton_replays":"any"},"host":"bc06f1a92d85e7cc8a81b3f1a0166784bca88107ec01f47fd14ffc1991df3ff5","seats":[{"player":0,"avatar":0,"name":"Ann","device":"bc06f1a92d85e7cc8a81b3f1a0166784bca88107ec01f47fd14ffc1991df3ff5","level":null,"stand_in":false,"left":false,"claim":null,"helper":false},{"player":1,"avatar":1,"name":"","device":null,"level":null,"stand_in":false,"left":false,"claim":null,"helper":false}],"start":"host","tournament":null,"pace":0.0,"clock":null,"code":"623424","bot_seed":65700536980114,"admitted":2,"latecomers":[],"rounds":[],"hints":true}',0,NULL,'623424');
CREATE TABLE steps (
	table_id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	moves TEXT NOT NULL, 
	"key" TEXT, 
	PRIMARY KEY (table_id, version), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "steps" VALUES('AKMVocE_XsxQsHQP',0,1,'draw candy2
draw zombie
draw apple
draw werewolf
draw frankenstein
draw candy2
draw reaper
draw candy3
draw candy1
draw candy1
draw candy4
draw candy2
draw pirate
draw candy3
draw pirate
draw candy4',NULL);
INSERT INTO "steps" VALUES('AKMVocE_XsxQsHQP',1,1,'discard pirate
draw skeleton',NULL);
INSERT INTO "steps" VALUES('AKMVocE_XsxQsHQP',2,1,'discard skeleton
draw zombie',NULL);
INSERT INTO "steps" VALUES('AKMVocE_XsxQsHQP',3,1,'play apple 1
draw mummy',NULL);
INSERT INTO "steps" VALUES('AKMVocE_XsxQsHQP',4,1,'play candy4
draw mummy',NULL);
INSERT INTO "steps" VALUES('AKMVocE_XsxQsHQP',5,1,'play frankenstein 0
snatch candy2
draw devil',NULL);
INSERT INTO "steps" VALUES('AKMVocE_XsxQsHQP',6,1,'play pirate 0',NULL);
INSERT INTO "steps" VALUES('AKMVocE_XsxQsHQP',7,1,'allow
take candy4
draw candy1',NULL);
INSERT INTO "steps" VALUES('AKMVocE_XsxQsHQP',8,1,'play werewolf
draw zombie
draw candy3',NULL);
INSERT INTO "steps" VALUES('AKMVocE_XsxQsHQP',9,1,'play zombie
draw ghost',NULL);
INSERT INTO "steps" VALUES('AKMVocE_XsxQsHQP',10,1,'play candy2
draw candy4',NULL);
INSERT INTO "steps" VALUES('E01p4e1Uai9j5Pjy',0,1,'',NULL);
INSERT INTO "steps" VALUES('E01p4e1Uai9j5Pjy',1,1,'roll
die water',NULL);
INSERT INTO "steps" VALUES('E01p4e1Uai9j5Pjy',2,1,'flip 13
animal land',NULL);
INSERT INTO "steps" VALUES('E01p4e1Uai9j5Pjy',3,1,'roll
die any',NULL);
INSERT INTO "steps" VALUES('E01p4e1Uai9j5Pjy',4,1,'flip 5
animal land',NULL);
INSERT INTO "steps" VALUES('E01p4e1Uai9j5Pjy',5,1,'roll
die any',NULL);
INSERT INTO "steps" VALUES('E01p4e1Uai9j5Pjy',6,1,'flip 10
animal land',NULL);
INSERT INTO "steps" VALUES('E01p4e1Uai9j5Pjy',7,1,'roll
die steal',NULL);
INSERT INTO "steps" VALUES('afR-Nc3OqwRAnv8z',0,0,'',NULL);
INSERT INTO "steps" VALUES('dWHJEL7lDe2UOjKf',0,1,'',NULL);
INSERT INTO "steps" VALUES('dWHJEL7lDe2UOjKf',1,1,'roll
die land',NULL);
INSERT INTO "steps" VALUES('dWHJEL7lDe2UOjKf',2,1,'flip 2
animal air',NULL);
INSERT INTO "steps" VALUES('dWHJEL7lDe2UOjKf',3,1,'roll
die air',NULL);
INSERT INTO "steps" VALUES('dWHJEL7lDe2UOjKf',4,1,'flip 5
animal land',NULL);
INSERT INTO "steps" VALUES('dWHJEL7lDe2UOjKf',5,1,'roll
die water',NULL);
INSERT INTO "steps" VALUES('dWHJEL7lDe2UOjKf',6,1,'flip 5',NULL);
INSERT INTO "steps" VALUES('dWHJEL7lDe2UOjKf',7,1,'roll
die water',NULL);
INSERT INTO "steps" VALUES('dWHJEL7lDe2UOjKf',8,1,'flip 1
animal land',NULL);
INSERT INTO "steps" VALUES('dWHJEL7lDe2UOjKf',9,1,'roll
die toothache',NULL);
INSERT INTO "steps" VALUES('dWHJEL7lDe2UOjKf',10,1,'roll
die any',NULL);
INSERT INTO "steps" VALUES('dWHJEL7lDe2UOjKf',11,1,'flip 2',NULL);
INSERT INTO "steps" VALUES('dWHJEL7lDe2UOjKf',12,1,'keep',NULL);
INSERT INTO "steps" VALUES('dWHJEL7lDe2UOjKf',13,1,'roll
die water',NULL);
INSERT INTO "steps" VALUES('dWHJEL7lDe2UOjKf',14,1,'flip 1',NULL);
INSERT INTO "steps" VALUES('dWHJEL7lDe2UOjKf',15,1,'roll
die any',NULL);
INSERT INTO "steps" VALUES('dWHJEL7lDe2UOjKf',16,1,'flip 4
animal air',NULL);
INSERT INTO "steps" VALUES('dWHJEL7lDe2UOjKf',17,1,'keep',NULL);
INSERT INTO "steps" VALUES('dWHJEL7lDe2UOjKf',18,1,'roll
die toothache',NULL);
INSERT INTO "steps" VALUES('dWHJEL7lDe2UOjKf',19,1,'roll
die toothache',NULL);
INSERT INTO "steps" VALUES('dWHJEL7lDe2UOjKf',20,1,'roll
die water',NULL);
INSERT INTO "steps" VALUES('dWHJEL7lDe2UOjKf',21,1,'flip 0
animal land',NULL);
INSERT INTO "steps" VALUES('dWHJEL7lDe2UOjKf',22,1,'roll
die water',NULL);
INSERT INTO "steps" VALUES('dWHJEL7lDe2UOjKf',23,1,'flip 1',NULL);
INSERT INTO "steps" VALUES('dWHJEL7lDe2UOjKf',24,1,'roll
die toothache',NULL);
INSERT INTO "steps" VALUES('dWHJEL7lDe2UOjKf',25,1,'roll
die land',NULL);
INSERT INTO "steps" VALUES('dWHJEL7lDe2UOjKf',26,1,'flip 5',NULL);
INSERT INTO "steps" VALUES('dWHJEL7lDe2UOjKf',27,1,'keep',NULL);
INSERT INTO "steps" VALUES('dWHJEL7lDe2UOjKf',28,1,'roll
die any',NULL);
INSERT INTO "steps" VALUES('dWHJEL7lDe2UOjKf',29,1,'flip 0',NULL);
INSERT INTO "steps" VALUES('dWHJEL7lDe2UOjKf',30,1,'keep',NULL);
INSERT INTO "steps" VALUES('dWHJEL7lDe2UOjKf',31,1,'roll
die steal',NULL);
INSERT INTO "steps" VALUES('dWHJEL7lDe2UOjKf',32,1,'steal 0',NULL);
INSERT INTO "steps" VALUES('dWHJEL7lDe2UOjKf',33,1,'roll
die toothache',NULL);
INSERT INTO "steps" VALUES('dWHJEL7lDe2UOjKf',34,1,'roll
die toothache',NULL);
INSERT INTO "steps" VALUES('dWHJEL7lDe2UOjKf',35,1,'roll
die steal',NULL);
INSERT INTO "steps" VALUES('dWHJEL7lDe2UOjKf',36,1,'steal 1',NULL);
INSERT INTO "steps" VALUES('dWHJEL7lDe2UOjKf',37,1,'roll
die any',NULL);
INSERT INTO "steps" VALUES('dWHJEL7lDe2UOjKf',38,1,'flip 6
animal water',NULL);
INSERT INTO "steps" VALUES('dWHJEL7lDe2UOjKf',39,1,'keep',NULL);
INSERT INTO "steps" VALUES('dWHJEL7lDe2UOjKf',40,1,'roll
die steal',NULL);
INSERT INTO "steps" VALUES('dWHJEL7lDe2UOjKf',41,1,'steal 1',NULL);
INSERT INTO "steps" VALUES('dWHJEL7lDe2UOjKf',42,1,'roll
die land',NULL);
INSERT INTO "steps" VALUES('dWHJEL7lDe2UOjKf',43,1,'flip 1',NULL);
INSERT INTO "steps" VALUES('dWHJEL7lDe2UOjKf',44,1,'keep',NULL);
INSERT INTO "steps" VALUES('dWHJEL7lDe2UOjKf',45,1,'roll
die steal',NULL);
INSERT INTO "steps" VALUES('dWHJEL7lDe2UOjKf',46,1,'steal 1',NULL);
INSERT INTO "steps" VALUES('dWHJEL7lDe2UOjKf',47,1,'roll
die water',NULL);
INSERT INTO "steps" VALUES('dWHJEL7lDe2UOjKf',48,1,'flip 3
animal water',NULL);
INSERT INTO "steps" VALUES('dWHJEL7lDe2UOjKf',49,1,'keep',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',0,1,'draw candy1
draw candy2
draw candy4
draw candy1
draw frankenstein
draw candy1
draw candy1
draw candy4
draw candy2
draw zombie
draw werewolf
draw candy2
draw candy3
draw apple
draw candy1
draw candy1',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',1,1,'discard zombie
draw candy2',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',2,1,'play apple 2
draw apple',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',3,1,'play candy4
draw devil',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',4,1,'play candy3
draw bat',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',5,1,'play frankenstein 0
snatch candy1
draw dracula',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',6,1,'play dracula 0',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',7,1,'allow
take candy3
draw candy2',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',8,1,'play candy1
draw candy1',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',9,1,'play candy2
draw mummy',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',10,1,'play apple 1
draw zombie',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',11,1,'play candy2
draw candy1',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',12,1,'play candy2
draw bat',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',13,1,'play candy2
draw zombie',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',14,1,'discard zombie
draw pirate',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',15,1,'play bat
draw candy2',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',16,1,'discard zombie
draw candy1',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',17,1,'play candy2
draw candy2',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',18,1,'play pirate 0',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',19,1,'allow',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',20,1,'take candy2
draw apple',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',21,1,'play candy1
draw candy4',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',22,1,'play bat
draw candy1',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',23,1,'discard devil
draw apple',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',24,1,'play candy2
draw werewolf',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',25,1,'play werewolf
draw pirate
draw candy2',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',26,1,'play candy2
draw apple',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',27,1,'play werewolf
draw zombie
draw candy3',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',28,1,'discard candy1
draw candy2',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',29,1,'play apple 0
draw pirate',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',30,1,'play apple 0
draw ghost',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',31,1,'play ghost
draw skeleton',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',32,1,'play skeleton
draw frankenstein',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',33,1,'play frankenstein 2
snatch candy1
draw candy1',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',34,1,'discard candy1
draw reaper',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',35,1,'discard candy4
draw skeleton',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',36,1,'discard candy2
draw candy1',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',37,1,'play zombie
draw candy4',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',38,1,'discard pirate
draw pirate',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',39,1,'discard candy2
draw candy4',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',40,1,'play pirate 0',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',41,1,'allow',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',42,1,'take candy1',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',43,2,'draw candy4
draw werewolf
draw candy3
draw candy4
draw ghost
draw candy4
draw candy4
draw devil
draw candy3
draw candy2
draw devil
draw apple
draw candy2
draw apple
draw candy1
draw dracula',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',44,2,'play candy2
draw candy2',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',45,2,'play werewolf
draw candy1
draw candy3',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',46,2,'play apple 0
draw candy2',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',47,2,'play candy2
draw candy2',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',48,2,'play apple 1
draw skeleton',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',49,2,'play candy4
draw reaper',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',50,2,'discard reaper
draw pirate',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',51,2,'play pirate 0',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',52,2,'allow
take candy4
draw candy4',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',53,2,'play skeleton 2',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',54,2,'allow
take candy4
draw candy1',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',55,2,'play candy4
draw dracula',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',56,2,'play dracula 1',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',57,2,'allow',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',58,2,'take candy4
take candy2
draw candy2',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',59,2,'play candy3
draw candy3',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',60,2,'play candy4
draw ghost',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',61,2,'play candy2
draw candy3',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',62,2,'play candy1
draw candy3',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',63,2,'play candy1
draw zombie',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',64,2,'play candy2
draw frankenstein',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',65,2,'play candy4
draw candy1',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',66,2,'play candy1
draw pirate',NULL);
INSERT INTO "steps" VALUES('fLXPQ-wM5mewksoH',67,2,'play candy1',NULL);
CREATE TABLE tables (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	ready_at DOUBLE NOT NULL, 
	due_at DOUBLE, 
	changed_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('dWHJEL7lDe2UOjKf',49,1798236489.15795,NULL,1.79823648915811944008e+09);
INSERT INTO "tables" VALUES('fLXPQ-wM5mewksoH',67,1798236489.7031,NULL,1.79823648970320200922e+09);
INSERT INTO "tables" VALUES('AKMVocE_XsxQsHQP',10,1798236489.88304,NULL,1.79823648988331627842e+09);
INSERT INTO "tables" VALUES('E01p4e1Uai9j5Pjy',7,1798236489.95377,NULL,1.79823648995400238036e+09);
INSERT INTO "tables" VALUES('afR-Nc3OqwRAnv8z',0,0.0,NULL,1.79823648996680903432e+09);
CREATE INDEX tables_due ON tables (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX ix_members_device ON members (device);
COMMIT;
