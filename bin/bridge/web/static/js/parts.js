// Small pieces that every page uses.

import { byAgent } from "./agents.js";
import { h } from "./dom.js";
import { capital, dateAndTime } from "./format.js";

const NAMES = { user: "You", both: "Both agents", bridge: "bridge", ...byAgent("name") };
const GLYPHS = { both: "2", user: "Y", ...byAgent("glyph") };
const PHRASES = {
  "in-files": "In your files",
  waiting: "In a worktree",
  missing: "Missing from your files",
  returned: "Back in your files",
  acked: "Acknowledged",
};
const TONES = {
  good: ["complete", "done", "passed", "applied", "in-files", "fixed", "answered", "proven", "fails-without"],
  busy: ["running", "typing", "waiting", "open", "claimed", "new"],
  warn: [
    "partial",
    "needs_input",
    "needs-you",
    "partly-undone",
    "missing",
    "returned",
    "declined",
    "paused",
    "pause_requested",
    "stopped",
    "not-run",
    "medium",
    "unconfirmed",
    "passes-either-way",
  ],
  bad: ["blocked", "timeout", "refused", "failed", "timed-out", "stalled", "critical", "high"],
};

export const nameOf = (member) => (Object.hasOwn(NAMES, member) ? NAMES[member] : member);
export const toneOf = (word) => Object.keys(TONES).find((tone) => TONES[tone].includes(word)) ?? "plain";
export const pill = (word) => h(`span.pill.${toneOf(word)}`, PHRASES[word] ?? capital(word.replace(/[_-]/g, " ")));
export const dot = (word) => h(`span.dot.${toneOf(word)}`, { role: "img", title: word, "aria-label": word });
export const empty = (title, ...hint) => h("div.empty", h("h2", title), h("p", ...hint));
export const facts = (...items) =>
  h(
    "ul.facts",
    items.filter(Boolean).map((item) => h("li", item)),
  );
export const since = (moment) => h("time", dateAndTime(moment));

/** A finished job is known by how it went. */
export const outcomeOf = (job) => (job.state === "finished" ? job.status : job.state);

export function avatar(member) {
  const glyph = Object.hasOwn(GLYPHS, member) ? GLYPHS[member] : member[0];
  return h("span.avatar", { "data-member": member, "aria-hidden": true }, glyph);
}

export function section(title, count, ...content) {
  return h("section", h("h2.label", title, count !== null && h("span.count", count)), content);
}

export function folded(title, content, open = false) {
  return h("details", { open }, h("summary.label", title), content);
}

export function notice(tone, title, items, ...below) {
  if (!items.length) return null;
  return h(
    `div.notice.${tone}`,
    h("strong", title),
    h(
      "ul",
      items.map((item) => h("li", item)),
    ),
    below,
  );
}

export function jobLink(job) {
  const label = [avatar(job.peer), `${capital(job.verb)} by ${nameOf(job.peer)}`];
  return h("a.job-link", { href: `#jobs/${job.job_id}` }, label, pill(outcomeOf(job)));
}
