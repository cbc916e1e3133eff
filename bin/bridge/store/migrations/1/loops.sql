-- A loop's steps are the jobs whose request key is loop:ID:NUMBER, so a step cannot exist without its record.
CREATE TABLE loops (
    id TEXT PRIMARY KEY,  -- also the run_id of its jobs
    project TEXT NOT NULL,
    state TEXT NOT NULL,
    terms TEXT NOT NULL,
    created_at REAL NOT NULL,
    active_at REAL NOT NULL,
    steps INTEGER NOT NULL,  -- at least this many were submitted; fewer jobs than that means pruned ones
    excused INTEGER NOT NULL,  -- a person has resumed the loop after seeing how this step ended
    ending TEXT,
    pid INTEGER,
    listener TEXT  -- the Codex thread to tell when it ends
);
CREATE INDEX loops_by_project ON loops (project, created_at);
