// An envelope: the verdict, what bridge observed, and the findings beside the diff.

import { diffView } from "./diff.js";
import { h, markdown } from "./dom.js";
import { effectsBesideTheDiff } from "./effects.js";
import { nameOf, notice, pill, section, toneOf } from "./parts.js";
import { newTestsView, proofView } from "./proof.js";

export function envelopeView(envelope, diff) {
  const { findings, checks, coverage, partial_output } = envelope;
  const unseen = coverage?.omitted.filter(({ reason }) => reason !== "unchanged since it was reviewed") ?? [];
  const changes = diffView(diff, findings, choose);
  const card = (finding) => findingCard(finding, changes.has(finding) && choose, envelope.peer === "both");
  const cards = new Map(findings.map((finding) => [finding, card(finding)]));

  function choose(chosen) {
    for (const [finding, element] of cards) element.classList.toggle("chosen", finding === chosen);
    cards.get(chosen).scrollIntoView({ block: "nearest" });
    changes.show(chosen);
  }

  return h(
    "div.stack",
    envelope.summary && h("div.summary", envelope.summary.map((line) => h("p", line))),
    envelope.fault
      ? notice("bad", `Fault: ${envelope.fault}`, [envelope.verdict, envelope.remedy])
      : h("div.verdict", markdown(envelope.verdict_html)),
    notice("bad", "Blocked by", envelope.blockers.slice(envelope.fault ? 1 : 0)),
    notice("warn", "Warnings", envelope.warnings.filter((text) => !envelope.target?.left_out?.includes(text))),
    notice("plain", "Left undone", envelope.remaining),
    notice("plain", "Not reviewed", unseen.map(({ path, reason }) => `${path}: ${reason}`)),
    effectsBesideTheDiff(envelope),
    checks.length > 0 && section("Checks, run by bridge", null, h("div.card", checks.map(check))),
    newTestsView(envelope.new_tests),
    h(
      "div.beside",
      findings.length > 0 && section("Findings", findings.length, h("div.findings", [...cards.values()])),
      diff.files.length > 0 && section("Diff", diff.files.length + diff.files_left_out, changes.element),
    ),
    partial_output && h("details", h("summary.label", "Partial output"), h("pre.card.output", partial_output)),
  );
}

export function findingCard(finding, choose = null, credited = false) {
  const { severity, title, path, line, quote, grounded, deleted, found_by } = finding;
  const place = path && `${path}${line ? `:${line}` : ""}${deleted ? " (deleted)" : ""}`;
  return h(
    `div.finding.card.${grounded === false ? "ungrounded" : toneOf(severity)}`,
    { onclick: () => choose && choose(finding) },
    h("header", pill(severity), place && h(choose ? "button.place" : "span.place", place)),
    h("h3", title),
    markdown(finding.body_html),
    !choose && quote && h("pre", quote),
    grounded === false && h("p.remark", "Not grounded: bridge did not find this in the code."),
    finding.proof && proofView(finding.proof),
    credited && h("p.remark", `Found by ${found_by.map(nameOf).join(" and ")}`),
  );
}

function check({ command, state, passed, exit_code, output_tail, notes, remedy }) {
  const summary = h("summary", pill(state), h("code", command), exit_code ? `exit ${exit_code}` : null);
  const remarks = [...notes, remedy].filter(Boolean).map((text) => h("p.remark", text));
  return h("details.check", { open: !passed }, summary, remarks, h("pre.output", output_tail || "No output."));
}
