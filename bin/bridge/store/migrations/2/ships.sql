-- A ship is a loop whose terms hold a signed directive. This is how far it has got outside the loop's rounds.
CREATE TABLE ship_progress (
    loop_id TEXT PRIMARY KEY REFERENCES loops (id) ON DELETE CASCADE,
    facts TEXT NOT NULL  -- JSON
);
