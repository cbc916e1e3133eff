// The loops page: a loop's rounds, how it stands, and its controls.

import { get, poll, post } from "./api.js";
import { browser } from "./browser.js";
import { h, markdown, redraw } from "./dom.js";
import { findingCard } from "./envelope.js";
import { compact, dollars, duration } from "./format.js";
import { jobLink } from "./jobs.js";
import { ask, avatar, button, empty, facts, nameOf, notice, pill, section } from "./parts.js";

const RESUMABLE = ["paused", "stalled", "stopped"];
const OVER = ["done", "cancelled"];
const APPROVALS = { "confirm-plan": "Approve plan", "go-ahead": "Give go-ahead" };

export function loopsPage(signal) {
  const nothing = empty("No loops yet", "Write ", h("code", "/loop TASK"), " in the chat, or run ", h("code", "bridgectl loop"), ".");
  return browser(signal, { page: "loops", load, detail, nothing });
}

/** Starts a loop if the person confirms it, and says whether they did. */
export async function offerLoop(text) {
  const task = h("textarea", { value: text, rows: 5, "aria-label": "Task" });
  const worktree = h("input", { type: "checkbox" });
  const form = [
    h("p", "One agent changes files and the other reviews, until it is done. They see this task, but not the chat."),
    task,
    h("label", worktree, " Work in a worktree, and leave my files alone"),
  ];
  const confirmed = await ask("Start a loop?", form, "Start loop");
  if (confirmed) await post("loops", { task: task.value, worktree: worktree.checked });
  return confirmed;
}

/** Shows what a ship would do, starts it if the person confirms that, and says whether they did. */
export async function offerShip(text) {
  const task = text.replace(/^--pr(\s+|$)/, "");
  const { ship_id, intentions } = await post("ships/plan", { task, pr: task !== text });
  const confirmed = await ask("Ship it?", [h("pre.card.output", task), h("ul", intentions.map((each) => h("li", each)))], "Ship");
  if (confirmed) await post("ships", { ship_id });
  return confirmed;
}

async function load(limit) {
  const { loops, more } = await get(`loops?limit=${limit}`);
  const items = loops.map((loop) => ({
    id: loop.loop_id,
    title: loop.title,
    outcome: loop.state,
    about: `Round ${loop.round} · ${loop.state.replace("_", " ")}`,
    at: loop.created_at,
  }));
  return { items, more };
}

function detail(id, signal) {
  const [head, body] = [h("header.head"), h("div.stack")];
  poll(signal, async () => {
    const loop = await get(`loops/${id}`);
    redraw(head, [loop.state, loop.round, loop.tokens, loop.commit, loop.plan], () => heading(loop));
    redraw(body, { ...loop, duration_seconds: null }, () => standing(loop));
    return OVER.includes(loop.state);
  });
  return h("div.stack", head, body);
}

function heading(loop) {
  const { state, tokens, cost_usd } = loop;
  const control = (verb) => () => post(`loops/${loop.loop_id}/${verb}`);
  const role = ({ peer }, does) => [avatar(peer), `${nameOf(peer)} ${does}`];
  const controls = [
    !OVER.includes(state) && button("", "Cancel loop", control("cancel")),
    state === "running" && button("", "Pause", control("pause")),
    RESUMABLE.includes(state) && button(APPROVALS[loop.reason] ? "" : ".primary", "Resume", () => resume(loop)),
    state === "paused" && APPROVALS[loop.reason] && button(".primary", APPROVALS[loop.reason], () => approve(loop)),
  ];
  const about = facts(
    role(loop.implementer, "implements"),
    role(loop.reviewer, "reviews"),
    `round ${loop.round} of at most ${loop.max_rounds}`,
    loop.ended_at && duration(loop.duration_seconds),
    tokens && `${compact(tokens.input)} in, ${compact(tokens.output)} out`,
    cost_usd && dollars(cost_usd),
    h("code", loop.loop_id),
  );
  return [h("h1", loop.title), pill(state), h("div.actions", controls), about];
}

async function approve(loop) {
  const plans = loop.rounds.flatMap(({ jobs }) => jobs).filter(({ verb }) => verb === "advise");
  const [question, content, shown] =
    loop.reason === "go-ahead"
      ? [`Push ${loop.branch} to ${loop.remote}?`, [h("p", "Commit ", h("code", loop.commit)), risks(loop)], loop.commit]
      : ["Carry out this plan?", markdown(loop.plan_html), plans.at(-1).job_id];
  if (await ask(question, content, APPROVALS[loop.reason])) await post(`loops/${loop.loop_id}/approve`, { shown });
}

const risks = (loop) => notice("warn", "High risk", (loop.risks ?? []).map(({ rule, detail }) => `${rule}: ${detail}`));

async function resume(loop) {
  const note = h("textarea", { rows: 3 });
  const rounds = h("input", { type: "number", min: 1, value: loop.max_rounds + (loop.reason === "max-rounds") });
  const form = [h("label", "A note for both agents, if you have one", note), h("label", "Rounds at most", rounds)];
  if (!(await ask("Resume the loop?", form, "Resume"))) return;
  await post(`loops/${loop.loop_id}/resume`, { max_rounds: Number(rounds.value), ...(note.value && { note: note.value }) });
}

function standing(loop) {
  const { state, reason, detail, remedy, open_findings: open } = loop;
  const title = state === "done" ? "Done" : `${state === "cancelled" ? "Ended" : "Waits for you"}: ${reason}`;
  return [
    notice(state === "done" ? "good" : "warn", title, [detail, remedy].filter(Boolean)),
    risks(loop),
    notice("warn", "Warnings", loop.warnings),
    loop.task !== loop.title && h("details", h("summary.label", "Task"), h("pre.card.output", loop.task)),
    loop.plan && h("details", h("summary.label", "Plan"), h("div.card.output", markdown(loop.plan_html))),
    h("ol.rounds", loop.rounds.map(round)),
    open.length > 0 && section("Open findings", open.length, h("div.findings", open.map((each) => findingCard(each)))),
  ];
}

function round({ number, stage, jobs }) {
  const label = `${stage === "plan" ? "Plan round" : "Round"} ${number}`;
  return h("li.round", h("h2.label", label), h("div.card", jobs.map(step)));
}

function step(job) {
  const checks = job.checks.map(({ command, state }) => h("li", pill(state), h("code", command)));
  const findings = job.findings.map(({ severity, title, grounded }) =>
    h("li", pill(grounded === false ? "ungrounded" : severity), title),
  );
  const files = job.files_touched.length > 0 && h("p.paths", job.files_touched.join("  "));
  return h("div.step", jobLink(job), job.verdict && h("p", job.verdict), files, h("ul", checks, findings));
}
