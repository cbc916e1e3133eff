"""What the tables of jobs and loops share: lookup by the start of an id, and updates that depend on the state."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Generic, Protocol, TypeVar

from bridge.store.database import Row, execute, query
from bridge.system.errors import BridgeError


class HasId(Protocol):
    @property
    def id(self) -> str: ...


Record = TypeVar("Record", bound=HasId)


class Table(Generic[Record]):
    def __init__(
        self, noun: str, columns: Sequence[str], read: Callable[[Row], Record], *, listed_by: str, mutable_if: str = "1"
    ) -> None:
        """`listed_by` is the command that lists the records. A row that fails the SQL `mutable_if` is never updated."""
        self._noun, self._read, self._listed_by, self._mutable_if = noun, read, listed_by, mutable_if
        self._columns = ", ".join(columns)  # by name, since a newer bridge may have added some

    def select(self, condition: str, *values: object) -> list[Record]:
        return list(map(self._read, query(f"SELECT {self._columns} FROM {self._noun}s WHERE {condition}", *values)))

    def get(self, record_id: str) -> Record:
        return self.select("id = ?", record_id)[0]

    def starting_with(self, prefix: str, project: str | None) -> list[Record]:
        return self.select("id >= ?1 AND id < ?1 || '~' AND (?2 IS NULL OR project = ?2) LIMIT 5", prefix, project)

    def find(self, reference: str, project: str | None) -> Record:
        """By its id, or a unique prefix of it. With `project`, no other project's record can be found."""
        found = self.starting_with(reference.strip(), project) if reference.strip() else []
        if not found:
            cause = f"There is no {self._noun} {reference[:40]!r}"
            error = BridgeError(cause, f"`bridgectl {self._listed_by}` lists them.", wrong_call=False)
            error.data |= {f"{self._noun}_id": reference, "state": "missing"}
            raise error
        if len(found) > 1:
            raise BridgeError(
                f"{reference!r} could be {' or '.join(each.id for each in found)}", "Give more of the id."
            )
        return found[0]

    def insert(self, values: Collection[object]) -> None:
        execute(f"INSERT INTO {self._noun}s ({self._columns}) VALUES ({_marks(values)})", *values)

    def update(self, record_id: str, columns: Mapping[str, object], only_from: Sequence[str]) -> bool:
        """Returns whether the row was changed. With `only_from`, it must be in one of those states."""
        assignments = ", ".join(f"{name} = ?" for name in columns)
        in_state = f"AND state IN ({_marks(only_from)})" if only_from else ""
        sql = f"UPDATE {self._noun}s SET {assignments} WHERE id = ? AND {self._mutable_if} {in_state}"
        return bool(execute(sql, *columns.values(), record_id, *only_from).rowcount)


def _marks(values: Collection[object]) -> str:
    return ", ".join("?" * len(values))
