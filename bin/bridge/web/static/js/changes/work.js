// Where a job's work is now, and the buttons that move it.

import { get, post } from "../api.js";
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
  removed: "Its worktree has been removed. This work was not applied to your files.",
  empty: "No job has changed a file in its worktree.",
  unknown: "bridge could not see what this job changed. Undo shows all that differs since it began.",
};

/** Every button is always there, so that none takes another's place. */
export function workBar(work) {
  const { job_id, state, can, worktree, undo_id } = work;
  const isHoused = Boolean(worktree) || ["applied", "removed"].includes(state);
  const merging = (selector, label, way, id) =>
    button(selector, label, () => offerMerge(way, id, job_id), can.includes(way));
  const buttons = [
    isHoused && merging(state === "empty" ? "" : ".primary", "Apply", "apply", job_id),
    merging("", "Undo", "undo", job_id),
    isHoused && button("", "Discard", () => offerDiscard(job_id), can.includes("discard")),
    (!isHoused || can.includes("redo")) && merging("", "Redo", "redo", undo_id),
  ];
  const isWaitingAgain = state === "undone" && worktree && !undo_id;
  const about = h("p", pill(state), " ", STATES[state], isWaitingAgain && " The work waits in its worktree again.");
  return h(
    "div.work",
    h("div.actions", buttons),
    about,
    worktree && h("p.remark", "Worktree: ", h("code", worktree.path)),
  );
}

/**
 * The bar, the diff that Apply would write, and a warning if the work has left the files. The files are read again when
 * `cause` changes or the page is woken.
 */
export function workPanel() {
  const [bar, missing, pending] = [h("div.card"), h("div"), h("div.stack")];
  let shown;

  async function show(work, cause, isWoken) {
    redraw(bar, work, () => work && workBar(work));
    const now = JSON.stringify([work, cause]);
    if (shown === now && !isWoken) return;
    const load = (window) => get(`jobs/${work.job_id}/pending`, window);
    const diff = work?.can.includes("apply") && (await load().catch(({ message }) => ({ message })));
    redraw(pending, diff, () => diff && pendingView(diff, load, work.job_id));
    const isWritten = ["applied", "in-files"].includes(work?.state);
    const gone = isWritten
      ? (await post(`jobs/${work.job_id}/restore`, { dry_run: true }).catch(() => ({}))).files
      : null;
    redraw(missing, gone ?? null, () => gone && missingNotice(gone, work.job_id));
    shown = now;
  }

  return { bar: [bar, missing], pending, show };
}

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
