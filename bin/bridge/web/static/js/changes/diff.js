// A diff. What is too long for one answer is fetched on request.

import { button } from "../dialog.js";
import { fill, h } from "../dom.js";
import { plural } from "../format.js";

const OPEN_LINES = 1500; // files beyond that are drawn when they are opened
const SIGNS = { "+": ".added", "-": ".removed", "…": ".gap", " ": "" };

/** `load({skip})` gives further files, and `load({path, skip_lines})` further lines of one. */
export function diffView(diff, load) {
  const [files, list, rest] = [[], h("div.files"), h("div")];
  let room = OPEN_LINES;

  function add({ files: added, files_left_out }) {
    for (const file of added) {
      const view = fileView(file, load);
      if ((room -= file.lines.length) >= 0 && file.lines.length) view.open();
      files.push(view);
      list.append(view.element);
    }
    const further = async () => add(await load({ skip: files.length }));
    fill(rest, files_left_out > 0 && button(".quiet", `Show more: ${plural(files_left_out, "file")} left`, further));
  }

  /** The row that a finding points at, if it is in the diff. */
  const lineOf = (finding) => finding.grounded && files.find((file) => file.isNamed(finding.path))?.lineOf(finding);

  add(diff);
  return { element: h("div.diff", list, rest), lineOf, count: diff.files.length + diff.files_left_out };
}

function fileView(file, load) {
  const [lines, rest, rows] = [h("div.lines"), h("div"), [...file.lines]];
  const counts = [file.added > 0 && h("ins", `+${file.added}`), file.removed > 0 && h("del", `−${file.removed}`)];
  const summary = h("summary", h("code", file.path), h("span.how", file.how !== "changed" && file.how), counts);
  const element = h("details.file.card", summary, lines, rest);

  function open() {
    element.open = true;
    for (const row of rows.slice(lines.childElementCount)) lines.append(lineView(row));
  }

  function offerRest(count) {
    fill(rest, count > 0 && button(".quiet", `Show more: ${plural(count, "line")} left`, further));
  }

  async function further() {
    const [next] = (await load({ path: file.path, skip_lines: rows.length })).files;
    rows.push(...next.lines);
    open();
    offerRest(next.lines_left_out);
  }

  function lineOf({ line, deleted }) {
    const index = rows.findIndex(([number, sign]) => line && number === line && (sign === "-") === deleted);
    return index >= 0 && (open(), lines.children[index]);
  }

  const isNamed = (path) => path === file.path || `${file.how},`.startsWith(`renamed from ${path},`);
  element.ontoggle = () => element.open && open();
  offerRest(file.lines_left_out);
  return { element, open, lineOf, isNamed };
}

function lineView([number, sign, text]) {
  return h(`div.line${SIGNS[sign]}`, h("span.number", number), h("span.sign", sign), h("code", text));
}
