-- What setup proposed, and what became of it.
CREATE TABLE setup_plans (
    digest TEXT PRIMARY KEY,
    project TEXT,
    target TEXT NOT NULL,
    body TEXT NOT NULL,  -- the JSON that the digest signs
    created_at REAL NOT NULL,
    used_at REAL,
    outcome TEXT,  -- NULL on a used plan while it runs, or if its process was killed
    detail TEXT NOT NULL DEFAULT ''
);

CREATE TABLE consent_tokens (
    hash TEXT PRIMARY KEY,
    expires_at REAL NOT NULL
);
