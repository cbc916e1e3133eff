// Pausing, resuming and cancelling a loop or a ship, and approving what it waits for.

import { severities } from "../agents.js";
import { get, post } from "../api.js";
import { diffView } from "../changes/diff.js";
import { ask, button } from "../dialog.js";
import { h, markdown } from "../dom.js";
import { fields, more, sideBySide } from "../fields.js";
import { agentsFor } from "../jobs/form.js";
import { notice } from "../parts.js";

export const RESUMABLE = ["paused", "stalled", "stopped"];
export const OVER = ["done", "cancelled"];
export const CAPS = ["max_rounds", "max_cost_usd", "max_tokens", "max_seconds"];
export const SEVERITIES = Object.fromEntries(severities.map((severity) => [severity, severity]));

/** Every button is always there, so that none takes another's place. */
export function controls(loop) {
  return [
    button("", "Pause", () => post(`loops/${loop.loop_id}/pause`), loop.state === "running"),
    button("", "Resume", () => offerResume(loop), RESUMABLE.includes(loop.state)),
    button("", `Cancel ${loop.kind}`, () => offerCancel(loop), !OVER.includes(loop.state)),
  ];
}

export function approval(loop) {
  const [label, offer] =
    { "confirm-plan": ["Approve plan", offerPlan], "go-ahead": ["Give go-ahead", offerGoAhead] }[loop.reason] ?? [];
  return (
    label &&
    RESUMABLE.includes(loop.state) &&
    h(
      "div.actions",
      button(".primary", label, () => offer(loop)),
    )
  );
}

export const risks = (loop) =>
  notice(
    "warn",
    "High risk",
    (loop.risks ?? []).map(({ rule, detail }) => `${rule}: ${detail}`),
  );

const approve = (loop, shown) => () => post(`loops/${loop.loop_id}/approve`, { shown });

function offerPlan(loop) {
  const plans = loop.rounds.flatMap(({ jobs }) => jobs).filter(({ verb }) => verb === "advise");
  return ask("Carry out this plan?", markdown(loop.plan_html), {
    yes: "Approve plan",
    work: approve(loop, plans.at(-1).job_id),
  });
}

async function offerGoAhead(loop) {
  const load = (window) => get(`ships/${loop.loop_id}/diff`, window);
  const diff = await load();
  const content = [
    h("p", "Commit ", h("code", diff.commit), ". A push cannot be taken back."),
    risks(loop),
    diffView(diff, load).element,
  ];
  await ask(`Push ${loop.branch} to ${loop.remote}?`, content, {
    yes: "Give go-ahead",
    work: approve(loop, diff.commit),
    style: ".wide",
  });
}

function offerCancel(loop) {
  const content = h(
    "p",
    "Its job is stopped, and it cannot be resumed. The work so far stays. To go on later, pause it instead.",
  );
  return ask(`Cancel the ${loop.kind}?`, content, {
    yes: `Cancel ${loop.kind}`,
    work: () => post(`loops/${loop.loop_id}/cancel`),
  });
}

/** A cap that was met is offered higher. Only what differs from the loop's terms is sent. */
function offerResume(loop) {
  const terms = {
    ...Object.fromEntries(CAPS.map((cap) => [cap, loop[cap]])),
    threshold: loop.threshold,
    implementer: loop.implementer.peer,
    reviewer: loop.reviewer.peer,
  };
  const used = {
    max_cost_usd: loop.cost_usd,
    max_tokens: loop.tokens && loop.tokens.input + loop.tokens.output,
    max_seconds: loop.duration_seconds,
  };
  const met = loop.reason?.replaceAll("-", "_");
  const raised =
    met === "max_rounds"
      ? { max_rounds: loop.max_rounds + 1 }
      : met in used && { [met]: Math.ceil(2 * Math.max(used[met], loop[met]) * 100) / 100 };
  const form = fields(`resume:${loop.loop_id}`, { ...terms, ...raised });
  const content = h(
    "div.content",
    form.area("note", null, 3),
    sideBySide(
      CAPS.map((cap) => form.number(cap)),
      form.choice("implementer", null, agentsFor("implement")),
      form.choice("reviewer", null, agentsFor("review")),
    ),
    more(
      false,
      sideBySide(
        form.text("implementer_model"),
        form.text("reviewer_model"),
        form.choice("threshold", null, SEVERITIES),
      ),
    ),
  );
  const changes = () =>
    Object.fromEntries(Object.entries(form.given(content)).filter(([name, value]) => value !== terms[name]));
  return ask(`Resume the ${loop.kind}?`, content, {
    yes: "Resume",
    work: () => form.sent(post(`loops/${loop.loop_id}/resume`, changes())),
  });
}
