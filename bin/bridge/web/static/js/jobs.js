// The jobs page: the list, and one job as it runs and as it ended.

import { actions } from "./actions.js";
import { activity } from "./activity.js";
import { get, poll } from "./api.js";
import { browser } from "./browser.js";
import { h, redraw } from "./dom.js";
import { envelopeView } from "./envelope.js";
import { capital, compact, dollars, duration } from "./format.js";
import { avatar, empty, facts, nameOf, outcomeOf, pill } from "./parts.js";
import { requestCard } from "./request.js";

export function jobsPage(signal) {
  const nothing = empty("No jobs yet", "Try ", h("code", "bridgectl review"), ", or mention an agent in the chat.");
  return browser(signal, { page: "jobs", load, detail, nothing });
}

export function jobLink(job) {
  const label = [avatar(job.peer), `${capital(job.verb)} by ${nameOf(job.peer)}`];
  return h("a.job-link", { href: `#jobs/${job.job_id}` }, label, pill(outcomeOf(job)));
}

async function load(limit) {
  const { jobs, more } = await get(`jobs?limit=${limit}`);
  const items = jobs.map((job) => ({
    id: job.job_id,
    title: job.title,
    outcome: outcomeOf(job),
    about: `${capital(job.verb)} · ${nameOf(job.peer)}`,
    at: job.created_at,
    activity: !job.ended_at && job.activity,
  }));
  return { items, more };
}

function detail(id, signal) {
  const [head, request, children, result, log] = [h("header.head"), h("div"), h("div.children"), h("div"), h("div")];
  async function refresh() {
    const job = await get(`jobs/${id}`);
    const diff = job.envelope && (await get(`jobs/${id}/diff`));
    redraw(head, [job.state, job.actions, job.change], () => heading(job, refresh));
    redraw(request, job.request, () => job.request && requestCard(job));
    redraw(children, job.halves.map(outcomeOf), () => job.halves.map((child) => jobLink(child)));
    redraw(result, Boolean(diff), () => diff && envelopeView(job.envelope, diff));
    redraw(log, Boolean(diff), () => activity(job, signal));
    return Boolean(diff);
  }
  poll(signal, refresh);
  return h("div.stack", head, request, children, result, log);
}

function heading(job, refresh) {
  const { model_used, effort, duration_seconds, tokens, cost_usd, worktree } = job.envelope ?? {};
  const about = facts(
    [avatar(job.peer), `${capital(job.verb)} by ${nameOf(job.peer)}`],
    model_used,
    effort && `${effort} effort`,
    duration_seconds && duration(duration_seconds),
    tokens && `${compact(tokens.input)} in, ${compact(tokens.output)} out`,
    cost_usd && dollars(cost_usd),
    worktree && "in a worktree",
    h("code", job.job_id),
  );
  const pills = [pill(outcomeOf(job)), job.change && pill(job.change)];
  return [h("h1", job.title), pills, h("div.actions", actions(job, refresh)), about];
}
