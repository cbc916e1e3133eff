// One job, as it runs and as it ended, with all that can be done about it.

import { get, post } from "../api.js";
import { workPanel } from "../changes/work.js";
import { ask, button } from "../dialog.js";
import { h, redraw, words } from "../dom.js";
import { unsentText } from "../fields.js";
import { capital, compact, dateAndTime, dollars, duration } from "../format.js";
import { avatar, facts, folded, jobLink, nameOf, notice, outcomeOf, pill, section } from "../parts.js";
import { activity } from "./activity.js";
import { comparison } from "./comparison.js";
import { envelopeView } from "./envelope.js";
import { offerJob } from "./form.js";
import { requestCard } from "./request.js";

export function jobDetail(id, signal) {
  const [head, request, steps, halves, task, thread, log] = [
    h("header.head"),
    h("div"),
    h("div.stack"),
    h("div"),
    h("div"),
    h("div"),
    h("div"),
  ];
  const [work, result] = [workPanel(), envelopeView(id)];

  async function refresh(isWoken) {
    const job = await get(`jobs/${id}`);
    const states = [job, ...job.conversation].map(outcomeOf);
    redraw(head, outcomeOf(job), () => heading(job));
    redraw(request, job.request, () => (job.request ? requestCard(job) : unsentText(`reply:${id}`)));
    redraw(steps, job.next_steps, () => job.next_steps.map(nextStep));
    redraw(
      halves,
      [job.halves.map((half) => [outcomeOf(half), half.work]), states],
      () => job.halves.length > 0 && comparison(job),
    );
    redraw(task, id, () => job.task.trim() && job.task !== job.title && folded("Task", h("pre.card.output", job.task)));
    redraw(
      thread,
      states,
      () =>
        job.conversation.length > 1 && section("Conversation", null, h("ol.card.links", job.conversation.map(turn))),
    );
    redraw(log, Boolean(job.envelope), () => activity(job, signal));
    await Promise.all([work.show(job.work, states, isWoken), job.envelope && result.show(job)]);
  }

  const turn = (job) =>
    h("li", { ariaCurrent: job.job_id === id ? "true" : null }, jobLink(job), h("span.remark", job.name));
  const outcome = h("div.beside", h("div.stack", steps, halves, result.report), work.pending);
  return { element: h("div.stack", head, request, work.bar, outcome, result.beside, task, thread, log), refresh };
}

/** Every button is always there, so that none takes another's place. */
function heading(job) {
  const { model_used, effort, duration_seconds, tokens, cost_usd } = job.envelope ?? {};
  const buttons = [
    job.peer !== "both" && button("", "Follow up", () => offerJob(job.follow_up), job.follow_up),
    job.verb === "review" && button("", "Review again", () => offerJob(job.review_again), job.review_again),
    button("", "Cancel job", () => offerCancel(job.job_id), !job.ended_at),
  ];
  const about = facts(
    [pill(outcomeOf(job)), avatar(job.peer), `${capital(job.verb)} by ${nameOf(job.peer)}`],
    dateAndTime(job.created_at),
    job.branch && h("code", job.branch),
    model_used,
    effort && `${effort} effort`,
    duration_seconds && duration(duration_seconds),
    tokens && `${compact(tokens.input)} in, ${compact(tokens.output)} out`,
    cost_usd && dollars(cost_usd),
    h("code", job.job_id),
    job.parent_id && h("a", { href: `#jobs/${job.parent_id}` }, "Compare both"),
    job.loop_id && h("a", { href: `#loops/${job.loop_id}` }, "View its loop"),
  );
  return [h("h1", job.name), h("div.actions", buttons), about];
}

export function offerCancel(id) {
  const content = h("p", "The agent is stopped where it is. What it has changed stays, and can be undone.");
  return ask("Stop this job?", content, { yes: "Stop it", work: () => post(`jobs/${id}/cancel`) });
}

function nextStep({ tone, title, lines, offers }) {
  const buttons = offers.map(({ label, request }, index) =>
    button(index ? "" : ".primary", label, () => offerJob(request, label)),
  );
  return notice(tone, title, lines.map(words), h("div.actions", buttons));
}
