-- The format of the tables. user_version follows it once no worker of an earlier release can be running.
CREATE TABLE table_format (version INTEGER NOT NULL);
INSERT INTO table_format VALUES (2);
