// The board beside the chat: who is present, and what is open.

import { get, poll } from "../api.js";
import { h, redraw } from "../dom.js";
import { avatar, dot, nameOf, section } from "../parts.js";

export function boardPanel(signal) {
  const panel = h("aside.board.stack", { "aria-label": "Board" });
  const refresh = async () => redraw(panel, await get("board"), boardView);
  poll(signal, refresh, 2000);
  return panel;
}

function boardView({ members, messages, questions, decisions, claims }) {
  const part = (title, items, draw) => items.length > 0 && section(title, items.length, h("ul", items.map(draw)));
  const open = [
    part("Open messages", messages, postView),
    part("Open questions", questions, postView),
    part("Decisions", decisions, postView),
    part("Claimed files", claims, claimView),
  ];
  const hint = h("p.remark", "Nothing is open. Post with ", h("code", "bridgectl board"), ".");
  return [part("Members", members, memberView), open.some(Boolean) ? open : section("Board", null, hint)];
}

function memberView({ name, present, job_ids }) {
  const [tone, state] = job_ids.length ? ["running", "at work"] : present ? ["done", "present"] : ["away", "away"];
  return h("li.member", avatar(name), h("b", nameOf(name)), h("span.remark", state), dot(tone));
}

function postView({ post_id, from, to, text, owner }) {
  const about = [`#${post_id}`, nameOf(from) + (to === "all" ? "" : ` to ${nameOf(to)}`), owner && `with ${nameOf(owner)}`];
  return h("li.card", h("p", text), h("p.remark", about.filter(Boolean).join(" · ")));
}

function claimView({ path, owner, note }) {
  return h("li.card", h("code", path), h("p.remark", [nameOf(owner), note].filter(Boolean).join(" · ")));
}
