// The findings page: what reviews have found on a branch, and the state that each is in.

import { note, place } from "../address.js";
import { get, wake } from "../api.js";
import { browser } from "../browser.js";
import { button } from "../dialog.js";
import { h, redraw } from "../dom.js";
import { capital } from "../format.js";
import { empty, notice } from "../parts.js";
import { offerFix } from "./actions.js";
import { NO_BRANCH, findingCard, isFixable, placeOf } from "./card.js";

const read = () => get("findings", { branch: place().query.branch });

export function findingsPage(signal) {
  const branches = h("select", {
    "aria-label": "Branch",
    onchange: () => (note({ id: "", query: { branch: branches.value } }), wake()),
  });
  const fixAll = button(".primary", "Fix all", () => offerFix(fixable), false);
  let fixable = [];

  async function load() {
    const { findings, branch, branches: names } = await read();
    redraw(branches, [names, branch], () =>
      names.map((name) =>
        h("option", { value: name, selected: name === branch }, name === NO_BRANCH ? "No branch" : name),
      ),
    );
    fixable = findings.filter(isFixable);
    fixAll.disabled = !fixable.length;
    return { items: findings.map(item), remark: !findings.length && "No review has found anything on this branch." };
  }

  const nothing = empty(
    "No finding is chosen",
    "Findings come from reviews, and stay here until they are fixed or dismissed.",
  );
  return browser(signal, { page: "findings", load, detail, tools: [fixAll, branches], nothing });
}

function item(finding) {
  const { finding_id, title, severity, state, created_at } = finding;
  const isOpen = state === "open";
  return {
    id: finding_id,
    title,
    outcome: isOpen ? severity : state,
    about: capital(severity),
    at: created_at,
    where: placeOf(finding),
    badge: !isOpen && state,
  };
}

function detail(id) {
  const element = h("div.stack.single");

  async function refresh() {
    const finding = (await read()).findings.find(({ finding_id }) => finding_id === id);
    redraw(element, [finding], () => (finding ? view(finding) : empty("This branch has no such finding")));
  }

  return { element, refresh };
}

function view(finding) {
  const href = `#jobs/${finding.job_id}?finding=${finding.finding_id}`;
  const review = finding.has_review
    ? h("p", h("a", { href }, "See it beside the diff of its review"))
    : h("p.remark", "Its review has been pruned.");
  return [
    findingCard(finding, { credited: true }),
    notice("plain", "Also reported as", finding.also_reported_as),
    review,
  ];
}
