BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('2');
CREATE TABLE members (
	table_id TEXT NOT NULL, 
	device TEXT NOT NULL, 
	PRIMARY KEY (table_id, device), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "members" VALUES('RdfSkLt4ECfvjbc8','0d34c0ace5468364d2f1722223ea9798ec407f91845c016224c375cedc7ffff6');
INSERT INTO "members" VALUES('0vRNepbic4AUnLqs','0d34c0ace5468364d2f1722223ea9798ec407f91845c016224c375cedc7ffff6');
INSERT INTO "members" VALUES('0vRNepbic4AUnLqs','ed19a5552742170a69701f3e274de8c17b3e5312a1fb55f04fbaa34612524eab');
INSERT INTO "members" VALUES('0vRNepbic4AUnLqs','3e1d56a6685b8bab5a353b341e232c0ff109765e0f2ab28a738489794f55c791');
INSERT INTO "members" VALUES('zvOsRIZaUYhY2mMk','3e1d56a6685b8bab5a353b341e232c0ff109765e0f2ab28a738489794f55c791');
CREATE TABLE past_rounds (
	table_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	round TEXT NOT NULL, 
	PRIMARY KEY (table_id, number), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "past_rounds" VALUES('RdfSkLt4ECfvjbc8',1,'{"number":1,"first":0,"players":[0,1],"names":["Mia","Player 2"],"scores":[2,3],"avatars":[2,0],"rules":{"options":{"first":0,"turn_limit":1000,"land":2,"water":2,"air":1,"may_decline":false},"tournament":null,"clock":null},"bots":[null,"gentle"]}');
INSERT INTO "past_rounds" VALUES('RdfSkLt4ECfvjbc8',2,'{"number":2,"first":0,"players":[0,1],"names":["Mia","Player 2"],"scores":[5,0],"avatars":[2,0],"rules":{"options":{"first":0,"turn_limit":1000,"land":2,"water":2,"air":1,"may_decline":false},"tournament":null,"clock":null},"bots":[null,"gentle"]}');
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
INSERT INTO "setups" VALUES('RdfSkLt4ECfvjbc8','{"game":"kroko-loko","options":{"first":0,"turn_limit":1000,"land":2,"water":2,"air":1,"may_decline":false},"host":"0d34c0ace5468364d2f1722223ea9798ec407f91845c016224c375cedc7ffff6","seats":[{"player":0,"avatar":2,"name":"Mia","device":"0d34c0ace5468364d2f1722223ea9798ec407f91845c016224c375cedc7ffff6","level":null,"stand_in":false,"left":false,"claim":null,"claim_expires_at":null,"claim_is_for_absence":false,"helper":true},{"player":1,"avatar":0,"name":"","device":null,"level":"gentle","stand_in":false,"left":false,"claim":null,"claim_expires_at":null,"claim_is_for_absence":false,"helper":false}],"start":"full","tournament":null,"pace":0.0,"clock":null,"code":null,"bot_seed":221698386169369,"admitted":2,"latecomers":[],"rounds":[{"number":4,"first":0,"players":[0,1],"names":["Mia","Player 2"],"scores":null,"avatars":[2,0],"rules":null,"bots":[null,"gentle"]}],"hints":false,"previous":[{"number":3,"first":0,"players":[0,1],"names":["Mia","Player 2"],"scores":[4,1],"avatars":[2,0],"rules":null,"bots":[null,"gentle"]}],"absent_host":null,"timed_out":null,"earlier_games":3,"earlier_wins":{"1":1,"0":2},"next_rules":null,"reactions":true}',0,'f04d62d7158e11e8eaca52b3',NULL);
INSERT INTO "setups" VALUES('0vRNepbic4AUnLqs','{"game":"halloween-crocs","options":{"first":0,"turn_limit":1000,"deck":{"candy1":14,"candy2":12,"candy3":10,"candy4":8,"apple":6,"zombie":7,"reaper":1,"devil":2,"dracula":3,"pirate":6,"mummy":6,"frankenstein":3,"skeleton":3,"werewolf":3,"ghost":3,"bat":3},"devil_takes":"all","overflow":"discard","steal_apples":false,"skeleton_replays":"any","hand_size":3,"catch_up":1,"slots":3,"free_discard":true,"apple_penalty":2},"host":"0d34c0ace5468364d2f1722223ea9798ec407f91845c016224c375cedc7ffff6","seats":[{"player":0,"avatar":0,"name":"Zoë 🐊","device":"0d34c0ace5468364d2f1722223ea9798ec407f91845c016224c375cedc7ffff6","level":null,"stand_in":false,"left":false,"claim":null,"claim_expires_at":null,"claim_is_for_absence":false,"helper":false},{"player":1,"avatar":1,"name":"Noah","device":"ed19a5552742170a69701f3e274de8c17b3e5312a1fb55f04fbaa34612524eab","level":null,"stand_in":false,"left":false,"claim":null,"claim_expires_at":null,"claim_is_for_absence":false,"helper":false},{"player":2,"avatar":2,"name":"","device":null,"level":"bully","stand_in":false,"left":false,"claim":null,"claim_expires_at":null,"claim_is_for_absence":false,"helper":false}],"start":"host","tournament":{"rounds":4,"target":null},"pace":0.0,"clock":null,"code":"538566","bot_seed":159127532445266,"admitted":4,"latecomers":[{"player":3,"avatar":3,"name":"Grandma","device":"3e1d56a6685b8bab5a353b341e232c0ff109765e0f2ab28a738489794f55c791","level":null,"stand_in":false,"left":false,"claim":null,"claim_expires_at":null,"claim_is_for_absence":false,"helper":false}],"rounds":[{"number":1,"first":0,"players":[0,1,2],"names":["Zoë 🐊","Noah","Player 3"],"scores":[1,7,9],"avatars":[0,1,2],"rules":{"options":{"first":0,"turn_limit":1000,"deck":{"candy1":14,"candy2":12,"candy3":10,"candy4":8,"apple":6,"zombie":7,"reaper":1,"devil":2,"dracula":3,"pirate":6,"mummy":6,"frankenstein":3,"skeleton":3,"werewolf":3,"ghost":3,"bat":3},"devil_takes":"all","overflow":"discard","steal_apples":false,"skeleton_replays":"any","hand_size":3,"catch_up":1,"slots":3,"free_discard":false,"apple_penalty":2},"tournament":{"rounds":4,"target":null},"clock":null},"bots":[null,null,"bully"]},{"number":2,"first":1,"players":[0,1,2],"names":["Zoë 🐊","Noah","Player 3"],"scores":[0,0,6],"avatars":[0,1,2],"rules":null,"bots":[null,null,"bully"]}],"hints":true,"previous":[],"absent_host":null,"timed_out":null,"earlier_games":0,"earlier_wins":{},"next_rules":{"options":{"first":0,"turn_limit":1000,"deck":{"candy1":14,"candy2":12,"candy3":10,"candy4":8,"apple":6,"zombie":7,"reaper":1,"devil":2,"dracula":3,"pirate":6,"mummy":6,"frankenstein":3,"skeleton":3,"werewolf":3,"ghost":3,"bat":3},"devil_takes":"all","overflow":"discard","steal_apples":false,"skeleton_replays":"any","hand_size":3,"catch_up":1,"slots":4,"free_discard":true,"apple_penalty":2},"tournament":{"rounds":4,"target":null},"clock":120},"reactions":false}',0,NULL,'538566');
INSERT INTO "setups" VALUES('zvOsRIZaUYhY2mMk','{"game":"kroko-loko","options":{"first":0,"turn_limit":1000,"land":10,"water":9,"air":9,"may_decline":false},"host":"3e1d56a6685b8bab5a353b341e232c0ff109765e0f2ab28a738489794f55c791","seats":[{"player":0,"avatar":0,"name":"Luca","device":"3e1d56a6685b8bab5a353b341e232c0ff109765e0f2ab28a738489794f55c791","level":null,"stand_in":false,"left":false,"claim":null,"claim_expires_at":null,"claim_is_for_absence":false,"helper":false}],"start":"host","tournament":null,"pace":0.0,"clock":null,"code":"458767","bot_seed":104971750344434,"admitted":1,"latecomers":[],"rounds":[],"hints":true,"previous":[],"absent_host":null,"timed_out":null,"earlier_games":0,"earlier_wins":{},"next_rules":null,"reactions":true}',0,NULL,'458767');
CREATE TABLE steps (
	table_id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	moves TEXT NOT NULL, 
	"key" TEXT, seconds DOUBLE, by_bot BOOLEAN, 
	PRIMARY KEY (table_id, version), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "steps" VALUES('0vRNepbic4AUnLqs',0,0,'',NULL,NULL,0);
INSERT INTO "steps" VALUES('0vRNepbic4AUnLqs',1,0,'','7a12324cb2e2fcf8947dead8',NULL,0);
INSERT INTO "steps" VALUES('0vRNepbic4AUnLqs',2,0,'',NULL,NULL,0);
INSERT INTO "steps" VALUES('0vRNepbic4AUnLqs',3,1,'draw mummy
draw bat
draw frankenstein
draw candy1
draw zombie
draw candy3
draw candy4
draw mummy
draw apple
draw candy3
draw candy3',NULL,NULL,0);
INSERT INTO "steps" VALUES('0vRNepbic4AUnLqs',4,1,'',NULL,NULL,0);
INSERT INTO "steps" VALUES('0vRNepbic4AUnLqs',5,1,'discard mummy
draw candy1',NULL,0.0,0);
INSERT INTO "steps" VALUES('0vRNepbic4AUnLqs',6,1,'play bat
draw skeleton',NULL,0.0,0);
INSERT INTO "steps" VALUES('0vRNepbic4AUnLqs',7,1,'play candy4
draw candy2',NULL,0.0,0);
INSERT INTO "steps" VALUES('0vRNepbic4AUnLqs',8,1,'play frankenstein 0
snatch candy3
draw mummy',NULL,0.0,1);
INSERT INTO "steps" VALUES('0vRNepbic4AUnLqs',9,1,'discard mummy
draw candy2',NULL,0.0,0);
INSERT INTO "steps" VALUES('0vRNepbic4AUnLqs',10,1,'play skeleton 1
snatch zombie
draw skeleton',NULL,0.0,0);
INSERT INTO "steps" VALUES('0vRNepbic4AUnLqs',11,1,'play skeleton 0
snatch candy1
draw pirate',NULL,0.0,1);
INSERT INTO "steps" VALUES('0vRNepbic4AUnLqs',12,1,'play pirate 0',NULL,0.0,0);
INSERT INTO "steps" VALUES('0vRNepbic4AUnLqs',13,1,'allow
take candy4
draw candy1',NULL,0.0,0);
INSERT INTO "steps" VALUES('0vRNepbic4AUnLqs',14,1,'play candy1
draw mummy',NULL,0.0,0);
INSERT INTO "steps" VALUES('0vRNepbic4AUnLqs',15,1,'play candy3
draw pirate',NULL,0.0,1);
INSERT INTO "steps" VALUES('0vRNepbic4AUnLqs',16,1,'discard mummy
draw zombie',NULL,0.0,0);
INSERT INTO "steps" VALUES('0vRNepbic4AUnLqs',17,1,'discard zombie
draw zombie',NULL,0.0,0);
INSERT INTO "steps" VALUES('0vRNepbic4AUnLqs',18,1,'play candy3
draw candy3',NULL,0.0,1);
INSERT INTO "steps" VALUES('0vRNepbic4AUnLqs',19,1,'play candy3
draw bat',NULL,0.0,0);
INSERT INTO "steps" VALUES('0vRNepbic4AUnLqs',20,1,'discard zombie
draw candy1',NULL,0.0,0);
INSERT INTO "steps" VALUES('0vRNepbic4AUnLqs',21,1,'play candy3',NULL,0.0,1);
INSERT INTO "steps" VALUES('0vRNepbic4AUnLqs',22,1,'',NULL,NULL,0);
INSERT INTO "steps" VALUES('0vRNepbic4AUnLqs',23,2,'draw mummy
draw candy1
draw mummy
draw pirate
draw skeleton
draw bat
draw candy1
draw bat
draw candy1
draw ghost
draw pirate',NULL,NULL,0);
INSERT INTO "steps" VALUES('0vRNepbic4AUnLqs',24,2,'discard pirate
draw candy1',NULL,0.0,0);
INSERT INTO "steps" VALUES('0vRNepbic4AUnLqs',25,2,'play candy1
draw candy1',NULL,0.0,1);
INSERT INTO "steps" VALUES('0vRNepbic4AUnLqs',26,2,'play ghost
draw apple',NULL,0.0,0);
INSERT INTO "steps" VALUES('0vRNepbic4AUnLqs',27,2,'play candy1
draw candy2',NULL,0.0,1);
INSERT INTO "steps" VALUES('0vRNepbic4AUnLqs',28,2,'discard mummy
draw candy4',NULL,0.0,0);
INSERT INTO "steps" VALUES('0vRNepbic4AUnLqs',29,2,'play pirate 2',NULL,0.0,0);
INSERT INTO "steps" VALUES('0vRNepbic4AUnLqs',30,2,'allow
take candy1
draw devil',NULL,0.0,1);
INSERT INTO "steps" VALUES('0vRNepbic4AUnLqs',31,2,'play skeleton 1',NULL,0.0,1);
INSERT INTO "steps" VALUES('0vRNepbic4AUnLqs',32,2,'block
draw pirate',NULL,0.0,0);
INSERT INTO "steps" VALUES('0vRNepbic4AUnLqs',33,2,'play bat
draw pirate',NULL,0.0,0);
INSERT INTO "steps" VALUES('0vRNepbic4AUnLqs',34,2,'play pirate 1',NULL,0.0,1);
INSERT INTO "steps" VALUES('0vRNepbic4AUnLqs',35,2,'allow
take candy1
draw candy4',NULL,0.0,0);
INSERT INTO "steps" VALUES('0vRNepbic4AUnLqs',36,2,'play candy4
draw candy2',NULL,0.0,0);
INSERT INTO "steps" VALUES('0vRNepbic4AUnLqs',37,2,'play pirate 1',NULL,0.0,0);
INSERT INTO "steps" VALUES('0vRNepbic4AUnLqs',38,2,'allow
take candy4
draw pirate',NULL,0.0,0);
INSERT INTO "steps" VALUES('0vRNepbic4AUnLqs',39,2,'play pirate 0',NULL,0.0,1);
INSERT INTO "steps" VALUES('0vRNepbic4AUnLqs',40,2,'allow
take candy4',NULL,0.0,0);
INSERT INTO "steps" VALUES('0vRNepbic4AUnLqs',41,2,'',NULL,NULL,0);
INSERT INTO "steps" VALUES('0vRNepbic4AUnLqs',42,2,'','1338ebad85db1c75c3b8539b',NULL,0);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',0,1,'','f04d62d7158e11e8eaca52b3',NULL,0);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',1,1,'roll
die toothache',NULL,0.0,0);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',2,1,'roll
die steal',NULL,0.0,1);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',3,1,'roll
die toothache',NULL,0.0,0);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',4,1,'roll
die water',NULL,0.0,1);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',5,1,'flip 1
animal air',NULL,0.0,1);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',6,1,'roll
die land',NULL,0.0,0);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',7,1,'flip 2
animal water',NULL,0.0,0);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',8,1,'roll
die steal',NULL,0.0,1);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',9,1,'roll
die any',NULL,0.0,0);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',10,1,'flip 2',NULL,0.0,0);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',11,1,'roll
die any',NULL,0.0,1);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',12,1,'flip 1',NULL,0.0,1);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',13,1,'roll
die steal',NULL,0.0,0);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',14,1,'steal 1',NULL,0.0,0);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',15,1,'roll
die steal',NULL,0.0,1);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',16,1,'steal 0',NULL,0.0,1);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',17,1,'roll
die land',NULL,0.0,0);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',18,1,'flip 4
animal land',NULL,0.0,0);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',19,1,'roll
die any',NULL,0.0,1);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',20,1,'flip 0
animal water',NULL,0.0,1);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',21,1,'roll
die toothache',NULL,0.0,0);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',22,1,'roll
die any',NULL,0.0,1);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',23,1,'flip 3
animal land',NULL,0.0,1);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',24,2,'','35125847bf66fa982aa9020a',NULL,0);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',25,2,'roll
die land',NULL,0.0,0);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',26,2,'flip 3
animal land',NULL,0.0,0);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',27,2,'roll
die toothache',NULL,0.0,1);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',28,2,'roll
die water',NULL,0.0,0);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',29,2,'flip 4
animal water',NULL,0.0,0);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',30,2,'roll
die any',NULL,0.0,1);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',31,2,'flip 0
animal land',NULL,0.0,1);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',32,2,'roll
die steal',NULL,0.0,0);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',33,2,'steal 1',NULL,0.0,0);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',34,2,'roll
die toothache',NULL,0.0,1);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',35,2,'roll
die any',NULL,0.0,0);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',36,2,'flip 2
animal water',NULL,0.0,0);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',37,2,'roll
die water',NULL,0.0,1);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',38,2,'flip 1
animal air',NULL,0.0,1);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',39,2,'roll
die air',NULL,0.0,0);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',40,2,'flip 1',NULL,0.0,0);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',41,3,'','4eb7a1033b644349390853cb',NULL,0);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',42,3,'roll
die air',NULL,0.0,0);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',43,3,'flip 3
animal air',NULL,0.0,0);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',44,3,'roll
die steal',NULL,0.0,1);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',45,3,'steal 0',NULL,0.0,1);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',46,3,'roll
die toothache',NULL,0.0,0);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',47,3,'roll
die toothache',NULL,0.0,1);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',48,3,'roll
die steal',NULL,0.0,0);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',49,3,'steal 1',NULL,0.0,0);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',50,3,'roll
die land',NULL,0.0,1);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',51,3,'flip 1
animal land',NULL,0.0,1);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',52,3,'roll
die air',NULL,0.0,0);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',53,3,'flip 0
animal water',NULL,0.0,0);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',54,3,'roll
die toothache',NULL,0.0,1);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',55,3,'roll
die any',NULL,0.0,0);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',56,3,'flip 2
animal land',NULL,0.0,0);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',57,3,'roll
die land',NULL,0.0,1);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',58,3,'flip 0',NULL,0.0,1);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',59,3,'roll
die water',NULL,0.0,0);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',60,3,'flip 0',NULL,0.0,0);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',61,3,'roll
die toothache',NULL,0.0,1);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',62,3,'roll
die steal',NULL,0.0,0);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',63,3,'steal 1',NULL,0.0,0);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',64,3,'roll
die water',NULL,0.0,1);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',65,3,'flip 4
animal water',NULL,0.0,1);
INSERT INTO "steps" VALUES('RdfSkLt4ECfvjbc8',66,4,'','c68976f78401eaf35add6ff7',NULL,0);
INSERT INTO "steps" VALUES('zvOsRIZaUYhY2mMk',0,0,'',NULL,NULL,0);
CREATE TABLE tables (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	ready_at DOUBLE NOT NULL, 
	due_at DOUBLE, 
	changed_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('RdfSkLt4ECfvjbc8',66,1798754097.91675,NULL,1798754097.91687);
INSERT INTO "tables" VALUES('0vRNepbic4AUnLqs',42,1798754098.10937,NULL,1798754098.11883);
INSERT INTO "tables" VALUES('zvOsRIZaUYhY2mMk',0,0.0,NULL,1798754098.12492);
CREATE INDEX tables_due ON tables (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX ix_members_device ON members (device);
COMMIT;
