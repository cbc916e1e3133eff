"""The rows of the two gates. The hook imports this at every turn's end, so it stays light."""

from typing import NamedTuple

from bridge.store.database import execute, query, transaction

TURN, PUSH = "turn", "push"
PROVE, ONLY_PROVEN = "prove", "only-proven"


class Gate(NamedTuple):
    project: str
    kind: str
    threshold: str
    max_returns: int | None = None
    proofs: str | None = None  # PROVE or ONLY_PROVEN; None leaves it to the settings


class Mark(NamedTuple):
    project: str
    base: str
    tree: str | None = None
    job_id: str | None = None
    settled: bool = False


def get_gate(project: str, kind: str) -> Gate | None:
    sql = "SELECT * FROM gates LEFT JOIN gate_proofs USING (project, kind) WHERE project = ? AND kind = ?"
    return next((Gate(*row) for row in query(sql, project, kind)), None)


def gated_projects(kind: str) -> list[str]:
    return [row[0] for row in query("SELECT project FROM gates WHERE kind = ?", kind)]


def save_gate(gate: Gate) -> None:
    with transaction():
        delete_gate(gate.project, gate.kind)
        execute("INSERT INTO gates VALUES (?, ?, ?, ?)", gate.project, gate.kind, gate.threshold, gate.max_returns)
        if gate.proofs:
            execute("INSERT INTO gate_proofs VALUES (?, ?, ?)", gate.project, gate.kind, gate.proofs)


def delete_gate(project: str, kind: str) -> None:
    for table in ("gates", "gate_proofs"):
        execute(f"DELETE FROM {table} WHERE project = ? AND kind = ?", project, kind)


def get_mark(project: str) -> Mark:
    return Mark(*query("SELECT * FROM turn_marks WHERE project = ?", project)[0])


def save_mark(mark: Mark) -> None:
    execute("INSERT OR REPLACE INTO turn_marks VALUES (?, ?, ?, ?, ?)", *mark)


def take_returns(project: str, session: str) -> int:
    """Reads the count and forgets it, so that only a turn which is sent back again leaves a row."""
    rows = query("SELECT count FROM turn_returns WHERE project = ? AND session = ?", project, session)
    execute("DELETE FROM turn_returns WHERE project = ? AND session = ?", project, session)
    return int(rows[0][0]) if rows else 0


def save_returns(project: str, session: str, count: int) -> None:
    execute("INSERT OR REPLACE INTO turn_returns VALUES (?, ?, ?)", project, session, count)


def insert_signed(project: str, statement: str, signature: str) -> None:
    execute("INSERT INTO signed_reviews VALUES (NULL, ?, ?, ?)", project, statement, signature)


def signed_reviews(project: str, limit: int = -1) -> list[tuple[str, str]]:
    """Statements with their signatures, newest first."""
    sql = "SELECT statement, signature FROM signed_reviews WHERE project = ? ORDER BY number DESC LIMIT ?"
    return [(row[0], row[1]) for row in query(sql, project, limit)]


def add_signer(actor: str, public_key: str) -> None:
    execute("INSERT OR IGNORE INTO signers VALUES (?, ?)", actor, public_key)


def signers() -> list[tuple[str, str]]:
    return [(row[0], row[1]) for row in query("SELECT * FROM signers")]


def writers_of_versions(project: str) -> list[tuple[str, str, str | None, str]]:
    """The path, blob, earlier blob and peer of each version of a file that a job was seen to write."""
    sql = """SELECT DISTINCT json_extract(file.value, '$[0]'), json_extract(file.value, '$[2][1]'),
                             json_extract(file.value, '$[1][1]'), jobs.peer
             FROM changes JOIN jobs USING (id), json_each(changes.files) AS file
             WHERE changes.project = ? AND json_extract(file.value, '$[3]')"""
    return [(row[0], row[1], row[2], row[3]) for row in query(sql, project)]
