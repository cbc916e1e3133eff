// Where a job's work is now, and the buttons that move it.

import { get } from "../api.js";
import { button } from "../dialog.js";
import { h, redraw, words } from "../dom.js";
import { pill, section } from "../parts.js";
import { diffView } from "./diff.js";
import { conflictNotice, offerDiscard, offerMerge } from "./merging.js";

const STATES = {
  "in-files": "The job made this change in your own files.",
  waiting: "The work waits in a worktree. Your files are as they were.",
  applied: "The work is in your files.",
  undone: "The change has been taken back.",
  "partly-undone": "Some files were left, since the agent was not seen to change them. Undo can take those back too.",
  removed: "Its worktree has been removed. This work was not applied to your files.",
  empty: "No job has changed a file in its worktree.",
  unknown: "bridge could not see what this job changed. Undo shows all that differs since it began.",
};

/** Every button is always there, so that none takes another's place. `asked` is the request, if it can be repeated. */
export function workBar(work, asked) {
  const { job_id, state, can, worktree, undo_id } = work;
  const isHoused = Boolean(worktree) || ["applied", "removed"].includes(state);
  const buttons = [
    isHoused &&
      button(
        state === "empty" ? "" : ".primary",
        "Apply",
        () => offerMerge("apply", job_id, asked),
        can.includes("apply"),
      ),
    button("", "Undo", () => offerMerge("undo", job_id, asked), can.includes("undo")),
    isHoused && button("", "Discard", () => offerDiscard(job_id), can.includes("discard")),
    (!isHoused || can.includes("redo")) &&
      button("", "Redo", () => offerMerge("redo", undo_id, asked), can.includes("redo")),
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

/** The bar, and the diff that Apply would write. That is read again when `cause` changes or the page is woken. */
export function workPanel() {
  const [bar, pending] = [h("div.card"), h("div.stack")];
  let shown;

  async function show(work, asked, cause, isWoken) {
    redraw(bar, work, () => work && workBar(work, asked));
    const [earlier, now] = [shown, JSON.stringify([work, cause])];
    if (earlier === now && !isWoken) return;
    const load = (window) => get(`jobs/${work.job_id}/pending`, window);
    const diff = work?.can.includes("apply") && (await load().catch(({ message }) => ({ message })));
    shown = now;
    redraw(pending, diff, () => diff && pendingView(diff, load, asked));
  }

  return { bar, pending, show };
}

function pendingView(diff, load, asked) {
  if (diff.message) return section("What Apply writes", null, h("p.remark", words(diff.message)));
  const { element, count } = diffView(diff, load);
  if (diff.conflicts.length)
    return [conflictNotice("apply", diff.conflicts, asked), section("The work in the worktree", count, element)];
  return section(
    "What Apply writes",
    count,
    count ? element : h("p.remark", "Nothing. Your files have all that the worktree has."),
  );
}
