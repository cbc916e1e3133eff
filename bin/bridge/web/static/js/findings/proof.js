// What bridge saw when it ran a finding's proof, or a change's new tests on the old code.

import { h } from "../dom.js";
import { folded, pill, section } from "../parts.js";

export function proofVerdict({ state, reason, doubts, counts }) {
  const remarks = [...doubts, !counts && "Not counted towards a threshold."].filter(Boolean);
  return [
    h("p.remark", pill(state === "none" ? "no-proof" : state), " ", reason),
    remarks.map((text) => h("p.remark", text)),
  ];
}

export function proofRun({ script, fix, output_tail, exit_code } = {}) {
  const parts = [
    script && part("Script", script),
    output_tail && part(`Output without the fix${exit_code ? `, exit ${exit_code}` : ""}`, output_tail),
    fix?.length > 0 && part("Fix", fix.map(editText).join("\n")),
  ];
  return parts.some(Boolean) && h("div.run", parts);
}

export function newTestsView(tests = []) {
  const row = ({ path, name, on_old_code, reason }) =>
    h("p.new-test", pill(RESULTS[on_old_code] ?? "unknown"), h("code", name ? `${path}::${name}` : path), reason);
  return (
    tests.length > 0 && section("New tests, run by bridge on the old code", tests.length, h("div.card", tests.map(row)))
  );
}

const RESULTS = { failed: "fails-without", passed: "passes-either-way" };
const part = (title, text) => folded(title, h("pre.output", text), true);
const marked = (mark, text) =>
  text
    ? text
        .replace(/\n$/, "")
        .split("\n")
        .map((line) => `${mark} ${line}`)
    : [];
const editText = (edit) => [edit.path, ...marked("-", edit.old), ...marked("+", edit.new)].join("\n");
