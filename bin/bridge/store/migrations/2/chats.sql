-- Chats that were closed. Each holds the messages after those of the one before it, up to last_post.
CREATE TABLE chat_archives (
    project TEXT NOT NULL,
    last_post INTEGER NOT NULL,
    summary TEXT NOT NULL,
    summary_by TEXT NOT NULL,
    closed_at REAL NOT NULL,
    PRIMARY KEY (project, last_post)
);
