-- Not a column of gates, which the first release reads and writes by position.
CREATE TABLE gate_proofs (
    project TEXT NOT NULL,
    kind TEXT NOT NULL,
    proofs TEXT NOT NULL,  -- prove, only-proven
    PRIMARY KEY (project, kind) ON CONFLICT REPLACE
);
