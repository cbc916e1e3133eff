// A job's log: live while it runs, and fetched on request afterwards.

import { get, poll } from "../api.js";
import { followingEnd, h } from "../dom.js";
import { duration } from "../format.js";

const FOLDED_FROM = 240;

export function activity(job, signal) {
  const entries = h("ol.log.card");
  const view = h("details", { open: !job.ended_at }, h("summary.label", "Activity"), entries);
  let cursor = 0;

  async function readOn() {
    for (let more = true; more;) {
      const page = await get(`jobs/${job.job_id}/log?cursor=${cursor}`);
      followingEnd(entries, () => entries.append(...page.entries.map((each) => entry(each, job))));
      ({ cursor, more } = page);
    }
    return Boolean(job.ended_at) || !view.isConnected;
  }

  view.addEventListener("toggle", () => poll(signal, readOn), { once: true });
  return view;
}

function entry({ at, kind, text }, job) {
  const folded = text.length > FOLDED_FROM || kind === "prompt";
  const body = folded ? h("details", h("summary", text.slice(0, FOLDED_FROM)), h("pre", text)) : h("pre", text.trim());
  return h("li", { "data-kind": kind }, h("span.at", duration(at - job.created_at)), h("span.kind", kind), body);
}
