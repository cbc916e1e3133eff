-- A gate is on while it has a row.
CREATE TABLE gates (
    project TEXT NOT NULL,
    kind TEXT NOT NULL,  -- turn, push
    threshold TEXT NOT NULL,
    max_returns INTEGER,
    PRIMARY KEY (project, kind)
);

-- How far the turn gate has looked.
CREATE TABLE turn_marks (
    project TEXT PRIMARY KEY,
    base TEXT NOT NULL,  -- the commit, or empty tree, at which the work to review begins
    tree TEXT,  -- the files as they were at the last look
    job_id TEXT,
    settled INTEGER NOT NULL  -- that look let its turn end with the work reviewed
);

-- How often the turn that a session is in has been sent back.
CREATE TABLE turn_returns (
    project TEXT NOT NULL,
    session TEXT NOT NULL,
    count INTEGER NOT NULL,
    PRIMARY KEY (project, session)
);

CREATE TABLE signed_reviews (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    project TEXT NOT NULL,
    statement TEXT NOT NULL,  -- the very JSON that was signed
    signature TEXT NOT NULL
);
CREATE INDEX signed_reviews_by_project ON signed_reviews (project);

CREATE TABLE signers (
    actor TEXT NOT NULL,
    public_key TEXT NOT NULL,
    PRIMARY KEY (actor, public_key)
);
