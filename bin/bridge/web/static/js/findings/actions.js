// Fixing and dismissing findings.

import { post } from "../api.js";
import { ask } from "../dialog.js";
import { h, words } from "../dom.js";
import { fields } from "../fields.js";
import { plural } from "../format.js";
import { agentsFor } from "../jobs/form.js";
import { notice } from "../parts.js";

export async function offerFix(findings) {
  const form = fields("fix");
  const content = h(
    "div.content",
    notice(
      "plain",
      plural(findings.length, "finding"),
      findings.map(({ title }) => title),
    ),
    h(
      "p",
      "This changes your files, and can be undone. bridge writes a proven fix itself, and gives the rest to an agent.",
    ),
    form.choice("peer", null, { "": "The usual one", ...agentsFor("implement") }),
    form.lines("check", null, "One command on each line. Leave it empty for the usual ones"),
  );
  const work = () =>
    form.sent(post("findings/fix", { ids: findings.map(({ finding_id }) => finding_id), ...form.given(content) }));
  const result = await ask("Fix it?", content, { yes: "Fix", work });
  const left = result?.fixes.filter(({ state, way }) => state === "open" && way !== "peer") ?? [];
  if (left.length)
    await ask(
      "Not all are fixed",
      notice(
        "warn",
        "Still open",
        left.map(({ title, note }) => [title, ": ", words(note)]),
      ),
    );
  if (result?.verb) location.hash = `#jobs/${result.job_id}`;
}

export function offerDismissal({ finding_id, title, standing: { branch } }) {
  const form = fields(`dismiss:${finding_id}`);
  const content = [
    h("p", h("b", title)),
    form.area("reason", "Why it is wrong, or does not matter. Later reviewers are told", 3),
  ];
  const work = () => form.sent(post(`findings/${finding_id}/dismiss`, { reason: form.value("reason") ?? "", branch }));
  return ask("Dismiss this finding?", content, { yes: "Dismiss", work });
}
