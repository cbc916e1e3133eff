-- Everything that is said or done on a board is a post, so one number serves as every reader's cursor.
CREATE TABLE board_posts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    project TEXT NOT NULL,
    kind TEXT NOT NULL,
    author TEXT NOT NULL,
    recipient TEXT NOT NULL,
    text TEXT NOT NULL,
    created_at REAL NOT NULL,
    state TEXT,  -- of a message, a question or a decision
    owner TEXT,  -- who has claimed it
    reply_to INTEGER REFERENCES board_posts (id) ON DELETE CASCADE,
    job_id TEXT,  -- the job that wrote a chat reply
    loop_id TEXT,  -- the loop that a chat notice announces
    request_key TEXT,
    UNIQUE (project, request_key)
);
CREATE INDEX board_posts_by_project ON board_posts (project, id);
CREATE INDEX board_posts_by_kind ON board_posts (project, kind, id);
CREATE INDEX board_posts_open ON board_posts (project, id) WHERE state IN ('open', 'claimed');
CREATE INDEX board_posts_by_parent ON board_posts (reply_to) WHERE reply_to IS NOT NULL;

CREATE TABLE board_claims (
    project TEXT NOT NULL,
    path TEXT NOT NULL,  -- a file or a folder, from the project's root
    owner TEXT NOT NULL,
    note TEXT NOT NULL,
    expires_at REAL NOT NULL,
    PRIMARY KEY (project, path)
);

CREATE TABLE board_members (
    project TEXT NOT NULL,
    name TEXT NOT NULL,
    cursor INTEGER NOT NULL,
    seen_at REAL NOT NULL,
    PRIMARY KEY (project, name)
);

-- One row for each agent that a chat message calls on. Its job is found by a request key made from this row.
CREATE TABLE chat_mentions (
    post_id INTEGER NOT NULL REFERENCES board_posts (id) ON DELETE CASCADE,
    agent TEXT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (post_id, agent)
);
CREATE INDEX chat_mentions_waiting ON chat_mentions (post_id) WHERE state = 'waiting';

CREATE TABLE chat_images (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    post_id INTEGER NOT NULL REFERENCES board_posts (id) ON DELETE CASCADE,
    format TEXT NOT NULL,
    data BLOB NOT NULL
);
CREATE INDEX chat_images_by_post ON chat_images (post_id);
