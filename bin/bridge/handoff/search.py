"""Full-text search over a project's checkpoints and job results."""

import re
from collections.abc import Iterator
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
    if len(query) > QUERY_LIMIT:
        raise BridgeError(f"The search is longer than {QUERY_LIMIT} characters", "Shorten it.")
    terms = [term for term in re.findall(r'"[^"]*"|\S+', query) if re.search(r"[^\W_]", term)]
    if not terms:
        raise BridgeError("The search has no word in it", "Give a word to look for.")
    _update_index(project, progress)
    expression = " ".join('"' + term.replace('"', " ") + '"' + "*" * term.endswith("*") for term in terms)
    hits = cast(list[SearchHit], index.matches(project, expression, filters))
    return [{**hit, "excerpt": one_line(hit["excerpt"], 240)} for hit in hits]


def _update_index(project: str, progress: Progress) -> None:
    for handoff_id in index.unindexed_checkpoints(project):
        index.add_documents("checkpoint", {handoff_id: _document(_checkpoint_texts(handoff_id))})
    for batch in batches(index.unindexed_jobs(project), progress):
        results = index.job_results(batch)
        index.add_documents("job", {job_id: _document(_job_texts(title, body)) for job_id, title, body in results})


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
    for finding in envelope["findings"]:
        yield from (finding["title"], finding["body"], finding["path"])
