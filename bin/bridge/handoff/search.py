"""Full-text search over a project's checkpoints and job results."""

import re
from collections.abc import Iterator, Sequence
from typing import TypedDict, cast

from bridge.handoff.checkpoint import load_checkpoint
from bridge.store.handoff import search as index
from bridge.store.handoff.search import Filters
from bridge.store.records import envelope_problem, parsed
from bridge.system.batches import Progress, batches, unwatched
from bridge.system.errors import BridgeError
from bridge.system.text import encodable, one_line, redact

QUERY_LIMIT = 1000

SearchHit = TypedDict(
    "SearchHit",
    {
        "kind": str,
        "id": str,
        "lane": str,
        "from": str | None,
        "to": str,
        "branch": str | None,
        "created_at": float,
        "excerpt": str,
    },
)


def search_project(project: str, query: str, filters: Filters, progress: Progress = unwatched) -> list[SearchHit]:
    """Best match first. Every word must occur; "a phrase" and a prefix* are the only syntax."""
    terms = [term for word in words_of(query) if (term := term_for(word))]
    if not terms:
        raise BridgeError("The search has no word in it", "Give a word to look for.")
    _update_index(project, progress)
    hits = cast(list[SearchHit], index.matches(project, " ".join(terms), filters))
    return [{**hit, "excerpt": one_line(hit["excerpt"], 240)} for hit in hits]


def words_of(query: str) -> list[str]:
    """A phrase in quotation marks is one word."""
    if len(query) > QUERY_LIMIT:
        raise BridgeError(f"The search is longer than {QUERY_LIMIT} characters", "Shorten it.")
    return re.findall(r'"[^"]*"|\S+', query)


def term_for(word: str) -> str | None:
    """None if it has nothing that the index holds."""
    return '"' + re.sub('["\0]', " ", word) + '"' + "*" * word.endswith("*") if re.search(r"[^\W_]", word) else None


def index_jobs(job_ids: Sequence[str], progress: Progress = unwatched) -> None:
    for batch in batches(job_ids, progress):
        results = index.job_results(batch)
        index.add_documents("job", {job_id: _document(_job_texts(title, body)) for job_id, title, body in results})


def _update_index(project: str, progress: Progress) -> None:
    for handoff_id in index.unindexed_checkpoints(project):
        index.add_documents("checkpoint", {handoff_id: _document(_checkpoint_texts(handoff_id))})
    index_jobs(index.unindexed_jobs(project), progress)


def _document(texts: Iterator[str]) -> str:
    return encodable(redact("\n".join(filter(None, texts))))


def _checkpoint_texts(handoff_id: str) -> Iterator[str]:
    for entry in load_checkpoint(handoff_id).entries:
        yield from (entry.text, entry.output)


def _job_texts(title: str, body: str) -> Iterator[str]:
    envelope = parsed(body)
    if envelope_problem(envelope):
        yield title
        return
    yield from (title, envelope["verdict"], *envelope["remaining"], *envelope["blockers"], *envelope["files_touched"])
    yield envelope["fault"]
    for finding in envelope["findings"]:
        yield from (finding["title"], finding["body"], finding["path"])
