// Apply, undo, redo and discard. Each shows what it would do, and does just that once the person confirms it.

import { post } from "../api.js";
import { ask, button } from "../dialog.js";
import { fill, h } from "../dom.js";
import { offerJob } from "../jobs/form.js";
import { notice } from "../parts.js";
import { diffView } from "./diff.js";

const TAKE_BACK =
  "Take back the change that was made for the task below, and keep all that has been changed since.\n\n";
const WAYS = {
  apply: { route: "apply", yes: "Apply", title: "Write this into your files?", left: "Left in the worktree", task: "" },
  undo: {
    route: "undo",
    yes: "Undo",
    title: "Take the change back?",
    left: "Left, since they may be your own work",
    task: TAKE_BACK,
  },
  redo: { route: "undo", yes: "Redo", title: "Make the change again?", left: "Left as they are", task: "" },
};

export async function offerMerge(way, id, asked) {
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
      seen.conflicts.length > 0 && conflictNotice(way, seen.conflicts, asked),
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

export function conflictNotice(way, paths, asked) {
  const advice =
    "The same lines have changed in your files since. Put those lines back as they were and try again, or let an agent do it on the files as they are now.";
  const { task, check, peer } = asked ?? {};
  const request = { verb: "implement", peer, check, worktree: true, task: task && `${WAYS[way].task}${task}` };
  const handOver = button("", "Let an agent do it", () => offerJob(request, "Do it on the present files"));
  return notice("bad", "These conflict with your files", paths, h("p", advice), h("div.actions", handOver));
}

export async function offerDiscard(id) {
  const { at_risk } = await post(`jobs/${id}/discard`, { dry_run: true });
  const loss = at_risk
    ? notice("bad", "This cannot be taken back", [`The worktree has ${at_risk}.`])
    : h("p", "It holds nothing that your files lack.");
  await ask("Delete the worktree?", loss, { yes: "Discard", work: () => post(`jobs/${id}/discard`, { at_risk }) });
}
