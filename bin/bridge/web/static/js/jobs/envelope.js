// An envelope: the verdict, what bridge observed, and the findings beside the diff.

import { get } from "../api.js";
import { diffView } from "../changes/diff.js";
import { h, markdown, redraw, words } from "../dom.js";
import { findingsBeside } from "../findings/beside.js";
import { FIXED_BY } from "../findings/card.js";
import { newTestsView } from "../findings/proof.js";
import { plural } from "../format.js";
import { folded, notice, pill, section } from "../parts.js";
import { effectsBesideTheDiff } from "./effects.js";

export function envelopeView(id) {
  const [report, beside] = [h("div.stack"), h("div.stack")];
  const load = (window) => get(`jobs/${id}/diff`, { ...window, renames: 1 });
  let diff, findings;

  async function show({ envelope, work }) {
    redraw(report, envelope.page_summary, () => reportOn(envelope));
    diff ??= await load();
    const isPending = Boolean(work?.can.includes("apply"));
    redraw(beside, isPending, () => {
      findings = findingsBeside(envelope, diff, load);
      return [isPending ? ownChange(diff, load) : findings.element, unreviewed(envelope.coverage)];
    });
    findings.update(envelope.findings);
  }

  return { report, beside, show };
}

function reportOn(envelope) {
  const { checks, partial_output, again, fault, status } = envelope;
  return [
    envelope.page_summary.length > 0 &&
      h(
        "div.summary",
        envelope.page_summary.map((line) => h("p", words(line))),
      ),
    !fault && status !== "cancelled" && h("div.verdict", markdown(envelope.verdict_html)),
    partial_output && section("What it wrote last", null, h("pre.card.output", partial_output)),
    envelope.details_html.length > 0 &&
      folded("Details, in the agent's words", h("div.card.details", envelope.details_html.map(markdown))),
    notice(
      "good",
      "Fixed since the last review",
      (again?.fixed ?? []).map(({ title, fixed_by }) => `${title}: ${FIXED_BY[fixed_by]}`),
    ),
    (fault || status !== "blocked") && notice("bad", "Blocked by", envelope.blockers.slice(fault ? 1 : 0)),
    notice("warn", "Warnings", envelope.page_warnings.map(words)),
    notice("plain", "Left undone", envelope.remaining),
    effectsBesideTheDiff(envelope),
    checks.length > 0 && section("Checks, run by bridge", null, h("div.card", checks.map(check))),
    newTestsView(envelope.new_tests),
  ];
}

/** Folded away, since Apply may write more than this or less. */
function ownChange(diff, load) {
  return diff.files.length > 0 && folded("What this one job changed", diffView(diff, load).element);
}

function unreviewed(coverage) {
  const unseen = coverage?.omitted.filter(({ reason }) => reason !== "unchanged since it was reviewed") ?? [];
  const list = h(
    "ul.paths.card.output",
    unseen.map(({ path, reason }) => h("li", `${path}: ${reason}`)),
  );
  return unseen.length > 0 && folded(`Not reviewed: ${plural(unseen.length, "file")}`, list);
}

function check({ command, state, passed, exit_code, output_tail, notes }) {
  const summary = h("summary", pill(state), h("code", command), exit_code ? `exit ${exit_code}` : null);
  return h(
    "details.check",
    { open: !passed },
    summary,
    notes.map((text) => h("p.remark", words(text))),
    h("pre.output", output_tail || "No output."),
  );
}
