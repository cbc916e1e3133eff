// The jobs page: the list, with its search and filters.

import { note, place } from "../address.js";
import { byAgent } from "../agents.js";
import { get, wake } from "../api.js";
import { browser } from "../browser.js";
import { button } from "../dialog.js";
import { h, redraw } from "../dom.js";
import { capital, plural } from "../format.js";
import { empty, nameOf, outcomeOf } from "../parts.js";
import { jobDetail } from "./detail.js";
import { VERBS, offerJob } from "./form.js";

const OUTCOMES = {
  "needs-you": "Needs you",
  running: "Not over",
  "in-worktree": "Has a worktree",
  complete: "Complete",
  partial: "Partial",
  failed: "Failed",
  cancelled: "Cancelled",
};
const FILTERS = ["text", "verb", "peer", "outcome", "branch", "from", "to"];
const NOTED_STATES = ["waiting", "applied", "undone", "partly-undone"];

export function jobsPage(signal) {
  const filters = filterForm(signal);

  async function load(limit, query) {
    const { text, verb, peer, outcome, branch, from, to } = query;
    const found = await get("search", {
      limit,
      text,
      verb,
      peer,
      outcome,
      branch,
      since: dayStart(from, 0),
      until: dayStart(to, 1),
    });
    const unread =
      found.results_not_searched > 0 &&
      `The results of ${plural(found.results_not_searched, "older job")} are still being read.`;
    filters.offer(found.branches);
    return {
      items: found.jobs.map(item),
      more: found.more,
      remark: unread || (!found.jobs.length && FILTERS.some((name) => query[name]) && "No job matches."),
    };
  }

  const nothing = empty("No job is chosen", "Start a review, ask for advice or have a change made, with “New job”.");
  const tools = [button(".primary", "New job", () => offerJob({ verb: "review" })), filters.element];
  return browser(signal, { page: "jobs", load, detail: jobDetail, tools, nothing });
}

function item(job) {
  return {
    id: job.job_id,
    title: job.name,
    outcome: outcomeOf(job),
    about: `${capital(job.verb)} · ${nameOf(job.peer)}`,
    at: job.created_at,
    where: [job.branch, job.name === job.title && job.target].filter(Boolean).join(" · "),
    badge: job.request ? "needs-you" : NOTED_STATES.includes(job.work_state) && job.work_state,
    activity: !job.ended_at && job.activity,
  };
}

function filterForm(signal) {
  const options = (any, choices) =>
    Object.entries({ "": any, ...choices }).map(([value, text]) => h("option", { value }, text));
  const select = (name, label, choices) =>
    h("select", { name, "aria-label": label }, options(`Any ${label.toLowerCase()}`, choices));
  const day = (name, label) => h("label", label, h("input", { type: "date", name }));
  const branches = select("branch", "Branch", {});
  const choices = [
    select("verb", "Kind", VERBS),
    select("peer", "Agent", { ...byAgent("name"), both: "Both" }),
    select("outcome", "Outcome", OUTCOMES),
  ];
  const folded = h(
    "details.more",
    h("summary", "Filters"),
    h("div.pair", choices, branches, day("from", "From"), day("to", "To")),
  );
  const element = h(
    "form.filters",
    { role: "search" },
    h("input", { type: "search", name: "text", placeholder: "Search", "aria-label": "Search" }),
    folded,
  );

  function read() {
    const { query } = place();
    for (const name of FILTERS) element.elements[name].value = query[name] ?? "";
    folded.open ||= FILTERS.slice(1).some((name) => query[name]);
  }

  function offer(names) {
    const all = [...names, place().query.branch].filter(Boolean);
    redraw(branches, all, () => options("Any branch", Object.fromEntries(all.map((name) => [name, name]))));
    branches.value = place().query.branch ?? "";
  }

  element.oninput = ({ target }) => (note({ query: { [target.name]: target.value, limit: "" } }), wake());
  element.onsubmit = () => false;
  addEventListener("hashchange", read, { signal });
  read();
  return { element, offer };
}

function dayStart(day, later) {
  const date = new Date(`${day}T00:00`);
  return Math.max(0, date.setDate(date.getDate() + later) / 1000);
}
