// Cancel, apply and undo. A change to files is shown first, and made only when the person confirms it.

import { post } from "./api.js";
import { h } from "./dom.js";
import { plural } from "./format.js";
import { ask, button, notice } from "./parts.js";

const WORDS = {
  apply: { label: "Apply", done: "Applied", left: "Left, because they are submodules" },
  undo: { label: "Undo", done: "Taken back", left: "Left, as they may be your own work" },
};

export function actions(job) {
  return job.actions.map((action) =>
    action === "cancel"
      ? button("", "Cancel job", () => post(`jobs/${job.job_id}/cancel`))
      : button(action === "apply" ? ".primary" : "", WORDS[action].label, () => merge(action, job.job_id)),
  );
}

async function merge(action, id) {
  const { label, done, left } = WORDS[action];
  let result = await post(`jobs/${id}/${action}`, { dry_run: true });
  const lists = () => [
    h("ul.paths", result.files.map((path) => h("li", path))),
    notice("bad", "These conflict with your files", result.conflicts),
    notice("warn", left, result.left),
  ];
  if (result.status === "dry-run") {
    if (!(await ask(`${label} the changes to ${plural(result.files.length, "file")}?`, lists(), label))) return;
    result = await post(`jobs/${id}/${action}`);
  }
  const title = { done, conflict: "Nothing was changed", nothing: "There is nothing to change" }[result.status];
  if (await ask(title, lists(), result.change_id && "Reverse this", "Close")) await merge("undo", result.change_id);
}
