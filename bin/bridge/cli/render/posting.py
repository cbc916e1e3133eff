"""The result of `findings post`, as text."""

from collections.abc import Iterator

from bridge.cli.render.output import Line, Styled, quoted, warning_lines
from bridge.jobs.pulls.diff import Side
from bridge.jobs.pulls.posting import Posting, PostJson
from bridge.system.text import listed, plural


def post_lines(result: PostJson) -> Iterator[Line]:
    review = result["review"]
    if review is None:
        yield f"Nothing was posted: this review is already at {result['review_url']}"
        if result["repeated"]:
            yield f"Reported there, or in an earlier review: {listed(result['repeated'])}"
    elif result["state"] == Posting.POSTED:
        yield f"Posted one review with {plural(len(review['comments']), 'inline comment')}: {result['review_url']}"
    else:
        yield Styled("bold", f"A review for {result['pull_request']}")
        yield quoted(review["body"].partition("\n\n")[2], 2)
        for comment in review["comments"]:
            lines = "-".join(str(line) for line in (comment.get("start_line"), comment["line"]) if line)
            yield ""
            yield Styled("bold", f"{listed([comment['path']])}:{lines}{' (deleted)' * (comment['side'] == Side.OLD)}")
            yield quoted(comment["body"], 2)
        yield ""
        yield f"Nothing was posted. `bridgectl findings post {result['job_id']} --apply` posts this."
    yield from warning_lines(result["warnings"])
