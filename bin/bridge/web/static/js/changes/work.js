// Where a job's work is now, and the buttons that move it.

import { get } from "../api.js";
import { button } from "../dialog.js";
import { h, redraw, words } from "../dom.js";
import { notice, pill, section } from "../parts.js";
import { diffView } from "./diff.js";
import { conflictNotice, offerDiscard, offerMerge } from "./merging.js";

const STATES = {
  "in-files": "The job made this change in your own files.",
  waiting: "The work waits in a worktree. Your files are as they were.",
  applied: "The work was written into your files.",
  undone: "The change has been taken back.",
  "partly-undone":
    "Only part of the change has been taken back. Undo takes back the rest, and Redo reverses the last undo.",
  missing: "This change was in your files. All or part of it has left them since.",
  returned: "This change was taken back. Your files have it again.",
  removed: "Its worktree has been removed. This work was not applied to your files.",
  empty: "No job has changed a file in its worktree.",
  unknown: "bridge could not see what this job changed. Undo shows all that differs since it began.",
};

const OUTDATED = "A later job has changed this work, so this job's result and checks are not about what Apply writes.";

/** Every button is always there, so that none takes another's place. `presence` overrules the recorded state. */
export function workBar(work, presence) {
  const { job_id, worktree, undo_id, later_job_id } = work;
  const isHoused = Boolean(worktree) || ["applied", "removed"].includes(work.state);
  const hasReturned = work.state === "undone" && presence?.is_whole;
  const isMissing = work.state !== "undone" && presence?.missing.length > 0;
  const state = hasReturned ? "returned" : isMissing ? "missing" : work.state;
  const can = hasReturned ? ["undo", ...work.can.filter((way) => way !== "redo")] : work.can;
  const merging = (selector, label, way, id) =>
    button(
      selector,
      label,
      () => offerMerge(way, id, job_id, way === "apply" && later_job_id && OUTDATED),
      can.includes(way),
    );
  const buttons = [
    isHoused && merging(state === "empty" ? "" : ".primary", "Apply", "apply", job_id),
    merging("", "Undo", "undo", job_id),
    isHoused && button("", "Discard", () => offerDiscard(job_id), can.includes("discard")),
    (!isHoused || work.can.includes("redo")) && merging("", "Redo", "redo", undo_id),
  ];
  const isWaitingAgain = state === "undone" && worktree && !undo_id;
  const about = h("p", pill(state), " ", STATES[state], isWaitingAgain && " The work waits in its worktree again.");
  return h(
    "div.work",
    h("div.actions", buttons),
    about,
    isMissing && missingNotice(presence.missing, job_id),
    later_job_id && notice("warn", "Changed since", [[OUTDATED, " ", laterJobLink(later_job_id)]]),
    worktree && h("p.remark", "Worktree: ", h("code", worktree.path)),
  );
}

/**
 * The bar, and the diff that Apply would write. The files are read again when `cause` changes or the page is woken.
 */
export function workPanel() {
  const [bar, pending] = [h("div.card"), h("div.stack")];
  let shown;

  async function show(work, cause, isWoken) {
    const now = JSON.stringify([work, cause]);
    if (shown === now && !isWoken) return;
    const wasWritten = ["applied", "in-files", "undone"].includes(work?.state);
    const presence = wasWritten ? await get(`jobs/${work.job_id}/presence`).catch(() => null) : null;
    redraw(bar, [work, presence], () => work && workBar(work, presence));
    const load = (window) => get(`jobs/${work.job_id}/pending`, window);
    const diff = work?.can.includes("apply") && (await load().catch(({ message }) => ({ message })));
    redraw(pending, diff, () => diff && pendingView(diff, load, work.job_id));
    shown = now;
  }

  return { bar, pending, show };
}

const laterJobLink = (id) => h("a", { href: `#jobs/${id}` }, "See the later job");

function missingNotice(paths, id) {
  const again = button("", "Write it again", () => offerMerge("restore", id, id));
  return notice("warn", "Your files no longer have its change to these", paths, h("div.actions", again));
}

function pendingView(diff, load, id) {
  if (diff.message) return section("What Apply writes", null, h("p.remark", words(diff.message)));
  const { element, count } = diffView(diff, load);
  if (diff.conflicts.length)
    return [conflictNotice("apply", diff.conflicts, id), section("The work in the worktree", count, element)];
  return section(
    "What Apply writes",
    count,
    count ? element : h("p.remark", "Nothing. Your files have all that the worktree has."),
  );
}
