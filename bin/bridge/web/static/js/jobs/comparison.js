// The two agents' jobs of one request, side by side.

import { workBar } from "../changes/work.js";
import { button } from "../dialog.js";
import { h } from "../dom.js";
import { compact, dollars, duration, plural, tokensIn } from "../format.js";
import { jobLink, nameOf, section } from "../parts.js";
import { offerJob } from "./form.js";

export function comparison(job) {
  return section(
    "Comparison",
    null,
    h(
      "div.compared",
      job.halves.map((half) => column(job, half)),
    ),
  );
}

function column(job, half) {
  const attempt = job.envelope?.attempts.find(({ job_id }) => job_id === half.job_id);
  const rows = attempt ? Object.entries(measures(job, attempt)).filter(([, value]) => value) : [];
  return h(
    "div.card.half",
    { role: "group", "aria-label": nameOf(half.peer) },
    jobLink(half),
    h(
      "dl",
      rows.map(([name, value]) => [h("dt", name), h("dd", value)]),
    ),
    half.work && workBar(half.work),
    half.follow_up &&
      h(
        "div.actions",
        button("", "Follow up", () => offerJob(half.follow_up)),
      ),
  );
}

function measures(
  job,
  { peer, checks, files_touched, lines_added, lines_removed, duration_seconds, tokens, cost_usd, fault },
) {
  const found = job.envelope.findings.filter(({ found_by }) => found_by.includes(peer));
  const alone = found.filter(({ found_by }) => found_by.length === 1);
  return {
    Fault: fault,
    Findings: job.verb === "review" && !fault && `${found.length}, and ${alone.length} of them by it alone`,
    Change: job.verb === "implement" && `${plural(files_touched.length, "file")}, +${lines_added} −${lines_removed}`,
    Checks: checks.length > 0 && `${checks.filter(({ passed }) => passed).length} of ${checks.length} passed`,
    Time: duration(duration_seconds),
    Tokens: tokens ? compact(tokensIn(tokens)) : "unknown",
    Cost: dollars(cost_usd),
  };
}
