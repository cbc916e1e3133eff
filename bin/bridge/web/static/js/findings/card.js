// One finding, with its state and its buttons.

import { post } from "../api.js";
import { offerMerge } from "../changes/merging.js";
import { button } from "../dialog.js";
import { h, markdown } from "../dom.js";
import { nameOf, pill, toneOf } from "../parts.js";
import { offerDismissal, offerFix } from "./actions.js";
import { proofRun, proofVerdict } from "./proof.js";

export const FIXED_BY = { proof: "bridge saw its proof pass", reviewer: "a reviewer no longer holds it open" };
const ALL_FIXES = "If other findings were fixed together with this one, their fixes are taken back too.";
export const NO_BRANCH = "HEAD";
export const isFixable = ({ standing }) => standing?.state === "open" && standing.is_in_checkout;
export const placeOf = ({ path, line, deleted }) =>
  path && `${path}${line ? `:${line}` : ""}${deleted ? " (deleted)" : ""}`;

/** With `showLine`, the finding is in a diff, and its quote and its proof's script stand there. */
export function findingCard(finding, { showLine, credited } = {}) {
  const { severity, title, quote, grounded, found_by, standing, proof } = finding;
  const isSettled = standing && standing.state !== "open";
  return h(
    `div.finding.card.${grounded === false ? "ungrounded" : toneOf(severity)}${isSettled ? ".settled" : ""}`,
    {
      onclick: ({ target }) =>
        void (showLine && !target.closest(".actions, a") && getSelection().isCollapsed && showLine()),
    },
    h("header", pill(severity), finding.path && h(showLine ? "button.place" : "span.place", placeOf(finding))),
    h("h3", title),
    markdown(finding.body_html),
    !showLine && quote && h("pre", quote),
    grounded === false && h("p.remark", "Not grounded: bridge did not find this in the code."),
    proof && h("div.proof", proofVerdict(proof), !showLine && proofRun(proof)),
    credited && h("p.remark", `Found by ${found_by.map(nameOf).join(" and ")}`),
    standing && [h("div.actions", buttons(finding)), remark(standing)],
  );
}

/** The first three are always there, so that none takes another's place. */
function buttons(finding) {
  const { state, branch, change_id, is_in_checkout } = finding.standing;
  return [
    button("", "Fix", () => offerFix([finding]), isFixable(finding)),
    button("", "Dismiss", () => offerDismissal(finding), state === "open"),
    button("", "Reopen", () => post(`findings/${finding.finding_id}/reopen`, { branch }), state !== "open"),
    change_id && button("", "Undo the fix", () => offerMerge("undo", change_id, null, ALL_FIXES), is_in_checkout),
  ];
}

function remark({ state, reason, fixed_by, branch, change_id, is_in_checkout }) {
  const aim = state === "open" ? "fix it" : change_id && "undo the fix";
  return [
    state !== "open" && h("p.standing", pill(state), " ", reason ?? FIXED_BY[fixed_by]),
    aim && !is_in_checkout && h("p.remark", `To ${aim} here, first ${wayTo(branch)}.`),
  ];
}

function wayTo(branch) {
  if (branch.startsWith("worktree:")) return "apply its worktree";
  if (branch.startsWith("pr:")) return "check out and review its branch";
  return branch === NO_BRANCH ? "review it on this branch" : `check out ${branch}`;
}
