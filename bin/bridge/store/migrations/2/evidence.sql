-- What a job's result rests on. Unlike the log, it is never trimmed.
CREATE TABLE job_evidence (
    job_id TEXT NOT NULL REFERENCES jobs (id) ON DELETE CASCADE,
    kind TEXT NOT NULL,  -- edit, denied-edit, denied, warning, remedy, message, overflow
    text TEXT NOT NULL  -- of an overflow: the kind of which there was too much to keep
);
CREATE INDEX job_evidence_by_job ON job_evidence (job_id, kind);
