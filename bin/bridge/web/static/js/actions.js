// Cancel, apply and undo. A change to files is shown first, and made only when the person confirms it.

import { post } from "./api.js";
import { h } from "./dom.js";
import { plural } from "./format.js";
import { ask, button, notice } from "./parts.js";

const WORDS = {
  apply: { label: "Apply", done: "Applied", left: "Left, because they are submodules" },
  undo: { label: "Undo", done: "Taken back", left: "Left, as they may be your own work" },
};

/** `refresh` reads the job again, since a job that is over is no longer polled. */
export function actions(job, refresh) {
  return job.actions.map((action) =>
    action === "cancel"
      ? button("", "Cancel job", () => post(`jobs/${job.job_id}/cancel`))
      : button(action === "apply" ? ".primary" : "", WORDS[action].label, () => merge(action, job.job_id, refresh)),
  );
}

async function merge(action, id, refresh) {
  const { label, done, left } = WORDS[action];
  let result = await post(`jobs/${id}/${action}`, { dry_run: true });
  const written = () => [...result.files, ...result.ignored].sort();
  const lists = () => [
    h("ul.paths", written().map((path) => h("li", path))),
    notice("bad", "These conflict with your files", result.conflicts),
    notice("warn", left, result.left),
    notice("bad", "Not written, because no copy of them was kept", result.lost),
  ];
  if (result.status === "dry-run") {
    if (!(await ask(`${label} the changes to ${plural(written().length, "file")}?`, lists(), label))) return;
    result = await post(`jobs/${id}/${action}`);
    await refresh();
  }
  const title = { done, conflict: "Nothing was changed", nothing: "There is nothing to change" }[result.status];
  const reverses = await ask(title, lists(), result.change_id && "Reverse this", "Close");
  if (reverses) await merge("undo", result.change_id, refresh);
}
