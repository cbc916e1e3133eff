-- What reviews have found. A row outlives the job that reported it.
CREATE TABLE findings (
    project TEXT NOT NULL,
    branch TEXT NOT NULL,
    id TEXT NOT NULL,
    state TEXT NOT NULL,  -- open, fixed, dismissed
    reason TEXT,  -- of a dismissal
    details TEXT NOT NULL,  -- JSON
    changed_at REAL NOT NULL,
    PRIMARY KEY (project, branch, id) ON CONFLICT REPLACE  -- a moved project may have been reviewed before it is adopted
);
