-- A lane is named by its project and its name. Every project has the lane "main", which needs no row here.
CREATE TABLE lanes (
    project TEXT NOT NULL,
    lane TEXT NOT NULL,
    folder TEXT UNIQUE,  -- of its own worktree, if it has one
    branch TEXT,
    created_at REAL NOT NULL,
    PRIMARY KEY (project, lane)
);

-- The last switch names the current lane; the earlier ones tell in which lane a job ran.
CREATE TABLE lane_switches (
    project TEXT NOT NULL,
    lane TEXT NOT NULL,
    at REAL NOT NULL
);

-- An agent's newest link is the session that it goes on in. Its older ones are still read.
CREATE TABLE links (
    project TEXT NOT NULL,
    lane TEXT NOT NULL,
    agent TEXT NOT NULL,
    session_id TEXT NOT NULL,
    linked_at REAL NOT NULL,
    PRIMARY KEY (project, lane, agent, session_id)
);

CREATE TABLE launch_flags (
    project TEXT NOT NULL,
    lane TEXT NOT NULL,
    agent TEXT NOT NULL,
    flags TEXT NOT NULL,
    PRIMARY KEY (project, lane, agent)
);

-- What no agent's session holds: summaries, decisions, next steps and imported context.
CREATE TABLE lane_entries (
    project TEXT NOT NULL,
    lane TEXT NOT NULL,
    key TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (project, lane, key)
);

-- Who was told what. A row outlives its checkpoint, so that pruning never makes a delta repeat itself.
CREATE TABLE handoffs (
    id TEXT PRIMARY KEY,
    project TEXT NOT NULL,
    lane TEXT NOT NULL,
    source TEXT,
    target TEXT NOT NULL,
    state TEXT NOT NULL,  -- pending, delivered, withdrawn
    follows TEXT,  -- the last handoff that the target had been given
    created_at REAL NOT NULL,
    told TEXT NOT NULL  -- for each session, the keys of the entries that this handoff tells, newest first
);
CREATE UNIQUE INDEX handoffs_pending ON handoffs (project, lane, target) WHERE state = 'pending';

CREATE TABLE checkpoints (
    id TEXT PRIMARY KEY REFERENCES handoffs (id) ON DELETE CASCADE,
    branch TEXT,
    body TEXT NOT NULL
);

-- Filled when someone searches, so that neither a job nor a handoff waits for the index.
CREATE TABLE search_documents (
    number INTEGER PRIMARY KEY,
    checkpoint_id TEXT UNIQUE REFERENCES checkpoints (id) ON DELETE CASCADE,
    job_id TEXT UNIQUE REFERENCES jobs (id) ON DELETE CASCADE
);
CREATE VIRTUAL TABLE search_index USING fts5 (text, tokenize = 'porter unicode61');
CREATE TRIGGER search_forgets AFTER DELETE ON search_documents BEGIN
    DELETE FROM search_index WHERE rowid = old.number;
END;

CREATE TABLE retired_projects (
    project TEXT PRIMARY KEY,
    retired_at REAL NOT NULL
);
