CREATE TABLE jobs (
    number INTEGER PRIMARY KEY AUTOINCREMENT,  -- the order of the queue
    id TEXT NOT NULL UNIQUE,
    project TEXT NOT NULL,
    verb TEXT NOT NULL,
    host TEXT NOT NULL,
    peer TEXT NOT NULL,
    title TEXT NOT NULL,
    branch TEXT,
    state TEXT NOT NULL,
    run_id TEXT NOT NULL,
    parent_id TEXT,  -- the job with --peer both that this one is half of
    conversation_id TEXT,
    worktree_id TEXT,
    checkout TEXT,  -- the folder that this job writes; one job at a time may
    request_key TEXT,
    request_digest TEXT,
    session_id TEXT,
    pid INTEGER,
    activity TEXT NOT NULL DEFAULT '',
    created_at REAL NOT NULL,
    started_at REAL,
    active_at REAL NOT NULL,
    ended_at REAL,
    status TEXT,  -- the envelope's
    UNIQUE (project, request_key)
);
CREATE INDEX jobs_live ON jobs (number) WHERE ended_at IS NULL;
CREATE INDEX jobs_by_project ON jobs (project, number);
CREATE INDEX jobs_by_parent ON jobs (parent_id) WHERE parent_id IS NOT NULL;
CREATE INDEX jobs_by_conversation ON jobs (conversation_id);
CREATE INDEX jobs_by_session ON jobs (session_id);
CREATE INDEX jobs_by_worktree ON jobs (worktree_id) WHERE worktree_id IS NOT NULL;

-- The large JSON of a job, apart from the rows that every poll reads.
CREATE TABLE job_documents (
    job_id TEXT NOT NULL REFERENCES jobs (id) ON DELETE CASCADE,
    name TEXT NOT NULL,  -- order, before, listings, envelope, note, listener
    body TEXT NOT NULL,
    PRIMARY KEY (job_id, name)
);

CREATE TABLE job_events (
    cursor INTEGER PRIMARY KEY AUTOINCREMENT,
    job_id TEXT NOT NULL REFERENCES jobs (id) ON DELETE CASCADE,
    at REAL NOT NULL,
    kind TEXT NOT NULL,
    text TEXT NOT NULL
);
CREATE INDEX job_events_by_job ON job_events (job_id, cursor);

-- What a peer asked in mid-run, and how it was settled.
CREATE TABLE job_requests (
    id TEXT PRIMARY KEY,
    job_id TEXT NOT NULL REFERENCES jobs (id) ON DELETE CASCADE,
    body TEXT NOT NULL,
    expires_at REAL NOT NULL,
    reply TEXT
);
CREATE INDEX job_requests_by_job ON job_requests (job_id);

CREATE TABLE conversations (
    id TEXT PRIMARY KEY,
    project TEXT NOT NULL,
    peer TEXT NOT NULL,
    name TEXT,
    session_id TEXT,
    forked_from TEXT,  -- a job
    worktree_id TEXT,
    created_at REAL NOT NULL,
    UNIQUE (project, name)
);
CREATE INDEX conversations_by_session ON conversations (session_id);

CREATE TABLE worktrees (
    id TEXT PRIMARY KEY,
    project TEXT NOT NULL,
    path TEXT NOT NULL,
    branch TEXT NOT NULL,
    git_folder TEXT,  -- recorded before any peer runs there
    base TEXT,  -- the tree that the work not yet applied started from
    head TEXT,
    created_at REAL NOT NULL,
    removed_at REAL
);

-- What a job, an undo or an apply did to the files. Its objects are in changes/ID in the state folder.
CREATE TABLE changes (
    id TEXT PRIMARY KEY,
    project TEXT NOT NULL,
    worktree_id TEXT,
    kind TEXT NOT NULL,  -- job, undo, apply
    files TEXT NOT NULL,
    source_id TEXT,  -- the worktree whose work this applied, or took back out
    source_base TEXT,  -- that worktree's base until then
    created_at REAL NOT NULL
);
