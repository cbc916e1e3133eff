// A review's findings beside its diff. Each has a mark under its line, with its proof.

import { note, place } from "../address.js";
import { diffView } from "../changes/diff.js";
import { button } from "../dialog.js";
import { h, redrawEach } from "../dom.js";
import { section, toneOf } from "../parts.js";
import { offerFix } from "./actions.js";
import { findingCard, isFixable } from "./card.js";
import { proofRun } from "./proof.js";

export function findingsBeside(envelope, diff, load) {
  const [changes, cards] = [diffView(diff, load), h("div.findings")];
  const lines = envelope.findings.map(changes.lineOf);
  const keys = envelope.findings.map(({ finding_id }, index) => finding_id ?? String(index));
  const fixAll = button(".quiet", "Fix all", () => offerFix(fixable));
  let [fixable, isNew] = [[], true];

  function mark(chosen) {
    keys.forEach((key, index) => cards.children[index].classList.toggle("chosen", key === chosen));
    for (const line of lines.filter(Boolean)) line.classList.toggle("chosen", line === lines[keys.indexOf(chosen)]);
  }

  function choose(index, scrolled) {
    note({ query: { finding: keys[index] } });
    mark(keys[index]);
    for (const element of scrolled) element?.scrollIntoView?.({ block: "nearest" });
  }

  function update(findings) {
    const card = ({ index, ...finding }) =>
      findingCard(finding, {
        credited: envelope.peer === "both",
        showLine: lines[index] && (() => choose(index, [lines[index]])),
      });
    redrawEach(
      cards,
      findings.map((finding, index) => ({ ...finding, index })),
      ({ index }) => index,
      card,
    );
    fixable = findings.filter(isFixable);
    fixAll.disabled = !fixable.length;
    const index = keys.indexOf(place().query.finding);
    mark(keys[index]);
    if (isNew && index >= 0 && !history.state?.pane) choose(index, [cards.children[index], lines[index]]);
    isNew = false;
  }

  envelope.findings.forEach((finding, index) => {
    const onclick = () => choose(index, [cards.children[index]]);
    if (lines[index])
      lines[index].append(
        h(
          "div.marks",
          h(`button.mark.${toneOf(finding.severity)}`, { onclick }, finding.title),
          proofRun(finding.proof),
        ),
      );
  });
  const list = keys.length > 0 && section("Findings", keys.length, keys.length > 1 && fixAll, cards);
  return {
    element: h("div.beside", list, changes.count > 0 && section("Diff", changes.count, changes.element)),
    update,
  };
}
