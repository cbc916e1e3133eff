// The loops page: the list, and how one loop or ship stands.

import { get } from "../api.js";
import { browser } from "../browser.js";
import { workBar, workPanel } from "../changes/work.js";
import { button } from "../dialog.js";
import { h, markdown, redraw, redrawEach, words } from "../dom.js";
import { unsentText } from "../fields.js";
import { findingCard } from "../findings/card.js";
import { capital, compact, dateAndTime, dollars, duration } from "../format.js";
import { avatar, empty, facts, folded, nameOf, notice, pill, section } from "../parts.js";
import { OVER, RESUMABLE, approval, controls, risks } from "./controls.js";
import { offerLoop, offerShip } from "./form.js";
import { roundsOf, roundView } from "./rounds.js";

export function loopsPage(signal) {
  const nothing = empty(
    "No loop is chosen",
    "In a loop, one agent changes files and the other reviews, until it is done. A ship also pushes the result.",
  );
  const opening = (offer) => () => offer({}).then((loop) => void (loop && (location.hash = `#loops/${loop.loop_id}`)));
  const tools = h(
    "div.pair",
    button(".primary", "New loop", opening(offerLoop)),
    button("", "New ship", opening(offerShip)),
  );
  return browser(signal, { page: "loops", load, detail, tools, nothing });
}

async function load(limit) {
  const { loops, more } = await get("loops", { limit });
  const items = loops.map((loop) => ({
    id: loop.loop_id,
    title: loop.title,
    outcome: loop.state,
    about: `${capital(loop.kind)} · round ${loop.round}`,
    where: loop.state.replace("_", " "),
    badge: RESUMABLE.includes(loop.state) && "needs-you",
    at: loop.created_at,
  }));
  return { items, more };
}

function detail(id) {
  const [head, standing, texts, rounds, findings] = [
    h("header.head"),
    h("div.stack"),
    h("div.stack"),
    h("ol.rounds"),
    h("div.findings"),
  ];
  const [work, open] = [workPanel(), section("Open findings", null, findings)];
  const inFiles = h("div");
  open.hidden = true;

  async function refresh(isWoken) {
    const loop = await get(`loops/${id}`);
    const isIdle = [...RESUMABLE, ...OVER].includes(loop.state);
    redraw(head, { ...loop, duration_seconds: null }, () => heading(loop));
    redraw(standing, [loop.state, loop.detail, loop.commit, loop.page_warnings], () => standingOf(loop));
    redraw(texts, [loop.plan, loop.notes, loop.reason], () => textsOf(loop));
    redrawEach(rounds, roundsOf(loop), ({ label }) => label, roundView);
    redrawEach(
      findings,
      loop.open_findings,
      ({ finding_id, title }) => finding_id ?? title,
      (finding) => findingCard(finding),
    );
    redraw(inFiles, isIdle && loop.work_in_files, () => isIdle && changesInFiles(loop.work_in_files));
    open.hidden = !loop.open_findings.length;
    await work.show(
      loop.work && !loop.pushed ? { ...loop.work, can: isIdle ? loop.work.can : [] } : null,
      loop.state,
      isWoken,
    );
  }

  const progress = h("div.beside", h("div.stack", texts, open, rounds), work.pending);
  return { element: h("div.stack", head, standing, work.bar, inFiles, progress), refresh };
}

function heading(loop) {
  const { tokens, cost_usd } = loop;
  const role = ({ peer }, does) => [avatar(peer), `${nameOf(peer)} ${does}`];
  const about = facts(
    [pill(loop.state), role(loop.implementer, "implements")],
    role(loop.reviewer, "reviews"),
    dateAndTime(loop.created_at),
    `round ${loop.round} of at most ${loop.max_rounds}`,
    loop.ended_at && duration(loop.duration_seconds),
    tokens && `${compact(tokens.input)} in, ${compact(tokens.output)} out`,
    cost_usd && dollars(cost_usd),
    loop.branch && [h("code", loop.branch), loop.pushed ? `is on ${loop.remote}` : `will go to ${loop.remote}`],
    /^https:\/\//.test(loop.pull_request) &&
      h("a", { href: loop.pull_request, target: "_blank", rel: "noopener noreferrer" }, "Pull request"),
    h("code", loop.loop_id),
  );
  return [h("h1", loop.title), h("div.actions", controls(loop)), about];
}

function standingOf(loop) {
  const { state, reason, detail, next_step } = loop;
  const waiting = ["Waits for you", reason?.replaceAll("-", " ")].filter(Boolean).join(": ");
  const title = state === "done" ? "Done" : state === "cancelled" ? "Ended" : waiting;
  return [
    notice(state === "done" ? "good" : "warn", title, [detail, next_step].filter(Boolean).map(words), approval(loop)),
    risks(loop),
    OVER.includes(state) && unsentText(`resume:${loop.loop_id}`),
    notice("warn", "Warnings", loop.page_warnings.map(words)),
  ];
}

function changesInFiles(changes) {
  const row = (work) => h("li", h("a", { href: `#jobs/${work.job_id}` }, `Round ${work.round}`), workBar(work));
  const hint = h(
    "p.remark",
    "The loop worked in your own files. To take all of it back, undo the rounds from the top.",
  );
  return (
    changes.length > 0 &&
    section("Its changes", null, h("ul.card.details", h("li", hint), changes.toReversed().map(row)))
  );
}

function textsOf({ task, title, plan, plan_html, notes, reason }) {
  const note = ({ text, delivered }) =>
    h("li", h("pre", text), h("p.remark", delivered ? "The implementer has had it." : "It waits for the next round."));
  return [
    task !== title && folded("Task", h("pre.card.output", task)),
    plan && folded("Plan", h("div.card.details", markdown(plan_html)), reason === "confirm-plan"),
    notes.length > 0 && section("Your notes", notes.length, h("ul.card.details", notes.map(note))),
  ];
}
