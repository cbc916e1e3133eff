-- Which change each undo took back.
CREATE TABLE reversals (
    id TEXT PRIMARY KEY REFERENCES changes (id) ON DELETE CASCADE,
    change_id TEXT NOT NULL
);
CREATE INDEX reversals_by_change ON reversals (change_id);
CREATE INDEX changes_by_source ON changes (source_id) WHERE source_id IS NOT NULL;

-- Format 1 tells this only of a worktree's work: such an undo followed the change that it took back.
INSERT INTO reversals
SELECT id, (
    SELECT earlier.id FROM changes AS earlier
    WHERE earlier.source_id = undo.source_id AND earlier.created_at < undo.created_at
    ORDER BY earlier.created_at DESC LIMIT 1
) AS change_id
FROM changes AS undo WHERE kind = 'undo' AND change_id IS NOT NULL;
