// Apply, undo, redo and discard. Each shows what it would do, and does just that once the person confirms it.

import { get, post } from "../api.js";
import { ask, button } from "../dialog.js";
import { fill, h } from "../dom.js";
import { offerJob } from "../jobs/form.js";
import { notice } from "../parts.js";
import { diffView } from "./diff.js";

const WAYS = {
  apply: { route: "apply", yes: "Apply", title: "Write this into your files?", left: "Left in the worktree" },
  undo: { route: "undo", yes: "Undo", title: "Take the change back?", left: "Left, since they may be your own work" },
  redo: { route: "undo", yes: "Redo", title: "Make the change again?", left: "Left as they are" },
  restore: { route: "restore", yes: "Write", title: "Write this into your files again?", left: "Left as they are" },
};

/** `id` is that of a job or a change. `job` is the job whose work this is, if there is one. */
export async function offerMerge(way, id, job, caution) {
  const { route, yes, title, left } = WAYS[way];
  const [path, content] = [`jobs/${id}/${route}`, h("div.content")];
  const everything = h("input", {
    type: "checkbox",
    onchange: () => look().catch(({ message }) => fill(content, message)),
  });
  const scope = () => (everything.checked ? { all: true } : {});
  const preview = (window = {}) => post(`${path}?${new URLSearchParams(window)}`, { dry_run: true, ...scope() });
  let seen;

  async function look() {
    seen = await preview();
    fill(
      content,
      caution && h("p", caution),
      seen.conflicts.length > 0 && conflictNotice(way, seen.conflicts, job),
      seen.status === "nothing" && h("p", "There is nothing to change."),
      notice("warn", left, seen.left),
      notice("bad", "Not written, because no copy of them was kept", seen.lost),
      notice("plain", "Also written, outside git", seen.ignored),
      seen.listing && diffView(seen.listing, async (window) => (await preview(window)).listing).element,
    );
  }

  async function write() {
    const result = await post(path, { shown: seen.shown, ...scope() }).catch(
      async (error) => (await look(), Promise.reject(error)),
    );
    if (result.status !== "conflict") return;
    await look();
    throw new Error("Nothing was changed, because of the conflicts.");
  }

  await look();
  const mayTakeMore = way === "undo" && seen.left.length > 0;
  const toggle =
    mayTakeMore && h("label.toggle", everything, "Also take back the files that the agent was not seen to change");
  if (seen.status === "dry-run" || (mayTakeMore && !seen.conflicts.length))
    await ask(title, [toggle, content], { yes, work: write, style: ".wide" });
  else await ask("Nothing was changed", content);
}

export function conflictNotice(way, paths, job) {
  const advice = "The same lines have changed in your files since. Put those lines back as they were, and try again.";
  const handOver =
    job &&
    h(
      "div.actions",
      button("", "Let an agent do it", () => offerHandOver(way, job)),
    );
  return notice("bad", "These conflict with your files", paths, h("p", advice), handOver);
}

/** The task is the diff itself, since the work of several jobs has no one task. */
async function offerHandOver(way, job) {
  const { files, files_left_out } = await get(`jobs/${job}/${way === "apply" ? "pending" : "diff"}`);
  if (files_left_out || files.some((file) => file.lines_left_out))
    throw new Error("The change is too large to hand to an agent.");
  const listings = files.map(({ path, how, lines }) =>
    [`${path} (${how})`, ...lines.map(([, sign, text]) => sign + text)].join("\n"),
  );
  const order = `${way === "undo" ? "Take back" : "Make"} the change below, and keep all that has changed in these files since.`;
  await offerJob(
    { verb: "implement", worktree: true, task: [order, ...listings].join("\n\n") },
    "Do it on the present files",
    `conflict:${way}:${job}`,
  );
}

export async function offerDiscard(id) {
  const { at_risk } = await post(`jobs/${id}/discard`, { dry_run: true });
  const loss = at_risk
    ? notice("bad", "This cannot be taken back", [`The worktree has ${at_risk}.`])
    : h("p", "It holds no work that has not been applied.");
  await ask("Delete the worktree?", loss, { yes: "Discard", work: () => post(`jobs/${id}/discard`, { at_risk }) });
}
