// The form that starts a job: a new one, a follow-up, or another try.

import { agents, labels } from "../agents.js";
import { post } from "../api.js";
import { ask } from "../dialog.js";
import { fill, h } from "../dom.js";
import { fields, more, sideBySide } from "../fields.js";

export const VERBS = { review: "Review", advise: "Advise", implement: "Implement" };
const TASKS = {
  review: "What to look for, if anything in particular",
  advise: "Your question",
  implement: "What to change",
};
const TARGETS = {
  staged: "toggle",
  base: "text",
  commit: "text",
  range: "text",
  pr: "text",
  file: "lines",
  plan: "text",
};
const MORE = ["model", "effort", "timeout_seconds", "max_turns", "max_budget_usd", "path", "exclude"];

/** An option of `request` for which the form has no field, such as `resume`, is sent as it is. */
export async function offerJob(
  request,
  title = request.resume ? "Follow up" : request.again ? "Review again" : "New job",
  draft = JSON.stringify({ ...request, task: request.task?.slice(0, 100) }),
) {
  const initial = { target: Object.keys(TARGETS).find((name) => request[name]), ...request };
  const form = fields(`job:${draft}`, initial);
  const [varying, target] = [h("div.content"), h("div.content")];
  const content = h("div.content", !request.again && form.choice("verb", "Kind of job", VERBS), varying);
  const offered = new Set(
    ["target", "with_uncommitted", ...Object.keys(TARGETS)].filter(() => !request.resume && !request.again),
  );

  function draw() {
    fill(varying, fieldsFor(form, request, target));
    drawTarget();
    for (const { name } of content.querySelectorAll("[name]")) offered.add(name);
  }

  function drawTarget() {
    const name = form.value("target");
    fill(
      target,
      name && name !== "staged" && form[TARGETS[name]](name),
      name === "base" && form.toggle("with_uncommitted"),
    );
  }

  function start() {
    const { target: kind, ...given } = form.given(content);
    if (kind && kind !== "staged" && !given[kind]) throw new Error(`“${labels[kind]}” is empty.`);
    if ("acknowledge_stall" in request && !given.acknowledge_stall)
      throw new Error(
        `That job was killed while it wrote, and may have left half an edit. Tick “${labels.acknowledge_stall}”.`,
      );
    const unseen = Object.fromEntries(Object.entries(request).filter(([name]) => !offered.has(name)));
    return form.sent(post("jobs", { ...unseen, ...given, ...(kind === "staged" && { staged: true }) }));
  }

  content.onchange = ({ target: { name } }) => ({ verb: draw, target: drawTarget })[name]?.();
  draw();
  const job = await ask(title, content, { yes: "Start", work: start });
  if (job) location.hash = `#jobs/${job.job_id}`;
}

function fieldsFor(form, request, target) {
  const verb = form.value("verb");
  const [reviews, writes, goesOn] = [verb === "review", verb === "implement", request.resume || request.again];
  const targets = Object.fromEntries(Object.keys(TARGETS).map((name) => [name, labels[name]]));
  return [
    request.again && h("p", "The reviewer is shown what has changed since, and settles the open findings."),
    form.area("task", TASKS[verb]),
    !request.resume &&
      form.choice("peer", null, {
        "": request.again ? "The same" : "The usual one",
        ...agentsFor(verb),
        both: "Both agents",
      }),
    reviews &&
      !goesOn && [
        form.choice("target", "What to review", { "": "Uncommitted work, or else this branch", ...targets }),
        target,
      ],
    verb !== "advise" && [
      form.lines("check", null, "One command on each line. Leave it empty for the usual ones"),
      form.toggle("prove"),
    ],
    writes && !request.again && form.toggle("worktree"),
    form.toggle("approvals"),
    "acknowledge_stall" in request && form.toggle("acknowledge_stall"),
    more(
      MORE.some(form.value),
      sideBySide(
        form.text("model"),
        form.text("effort"),
        form.number("timeout_seconds"),
        form.number("max_turns"),
        form.number("max_budget_usd"),
      ),
      reviews && [form.lines("path"), form.lines("exclude")],
    ),
  ];
}

export function agentsFor(verb) {
  return Object.fromEntries(
    Object.entries(agents).flatMap(([name, { title, verbs }]) => (verbs.includes(verb) ? [[name, title]] : [])),
  );
}
