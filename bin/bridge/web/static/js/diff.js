// A diff, with a mark on each line that a finding points at.

import { h } from "./dom.js";
import { plural } from "./format.js";
import { toneOf } from "./parts.js";

const OPEN_LINES = 1500; // files beyond that are drawn when they are opened
const SIGNS = { "+": ".added", "-": ".removed", "…": ".gap", " ": "" };

export function diffView(diff, findings, choose) {
  let room = OPEN_LINES;
  const files = diff.files.map((file) => {
    const own = findings.filter((finding) => finding.grounded && finding.path === file.path);
    const view = fileView(file, own, choose);
    if ((room -= file.lines.length) >= 0) view.open();
    return view;
  });
  const fileOf = (finding) => files.find((file) => file.has(finding));
  const element = h("div.files", files.map((file) => file.element), leftOut(diff.files_left_out, "more file"));

  function show(finding) {
    const line = fileOf(finding).lineOf(finding);
    element.querySelector(".chosen")?.classList.remove("chosen");
    line.classList.add("chosen");
    line.scrollIntoView({ block: "nearest" });
  }

  return { element, show, has: (finding) => Boolean(fileOf(finding)) };
}

function fileView(file, findings, choose) {
  const indexOf = ({ line, deleted }) =>
    file.lines.findIndex(([number, sign]) => line && number === line && (sign === "-") === deleted);
  const places = new Map(findings.map((finding) => [finding, indexOf(finding)]).filter(([, index]) => index >= 0));
  const lines = h("div.lines");
  const counts = [file.added > 0 && h("ins", `+${file.added}`), file.removed > 0 && h("del", `−${file.removed}`)];
  const summary = h("summary", h("code", file.path), h("span.how", file.how !== "changed" && file.how), counts);
  const element = h("details.file.card", summary, lines, leftOut(file.lines_left_out, "more line"));

  function open() {
    element.open = true;
    if (lines.firstChild) return;
    const marksAt = (index) => findings.filter((finding) => places.get(finding) === index);
    lines.append(...file.lines.map((line, index) => lineView(line, marksAt(index), choose)));
  }

  element.ontoggle = () => element.open && open();
  const lineOf = (finding) => (open(), lines.children[places.get(finding)]);
  return { element, open, lineOf, has: (finding) => places.has(finding) };
}

function lineView([number, sign, text], findings, choose) {
  const marks = findings.map((finding) =>
    h(`button.mark.${toneOf(finding.severity)}`, { onclick: () => choose(finding) }, finding.title),
  );
  const row = h(`div.line${SIGNS[sign]}`, h("span.number", number), h("span.sign", sign), h("code", text));
  if (marks.length) row.append(h("div.marks", marks));
  return row;
}

function leftOut(count, noun) {
  return count > 0 && h("p.remark", `${plural(count, noun)} not shown.`);
}
