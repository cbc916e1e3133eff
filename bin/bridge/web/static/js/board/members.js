// Who is on the board, which agents would answer a post, and which files are claimed.

import { post } from "../api.js";
import { ask, button } from "../dialog.js";
import { h, words } from "../dom.js";
import { fields } from "../fields.js";
import { dateAndTime } from "../format.js";
import { avatar, dot, nameOf, section } from "../parts.js";

export function membersView({ members, agents, claims }) {
  const part = (title, items, draw) =>
    items.length > 0 && section(title, items.length, h("ul.card.links", items.map(draw)));
  return [
    h("header.head", h("h1", "Members and claimed files"), h("div.actions", button("", "Claim files", offerClaim))),
    part("Claimed files", claims, claimView),
    part("Members", members, memberView),
    part("Would a post be answered?", agents, reachView),
  ];
}

function memberView({ name, present, job_ids }) {
  const [tone, state] = job_ids.length ? ["running", "at work"] : present ? ["done", "present"] : ["away", "away"];
  return h(
    "li",
    avatar(name),
    h("b", nameOf(name)),
    dot(tone),
    h("span.remark", state),
    job_ids.map((id) => h("a", { href: `#jobs/${id}` }, "View job")),
  );
}

function reachView({ name, answered, may_write, why_not, remedy }) {
  const verdict = answered
    ? `Yes, and it may ${may_write ? "change files" : "only read"}.`
    : [`No. ${why_not} `, words(remedy)];
  return h("li", avatar(name), h("b", nameOf(name)), h("span.remark", verdict));
}

function claimView({ path, owner, note, expires_at }) {
  const release = () =>
    ask("Release this claim?", h("p", h("code", path), `, claimed by ${nameOf(owner)}`), {
      yes: "Release",
      work: () => post("board/release", { paths: [path] }),
    });
  return h(
    "li",
    button("", "Release", release),
    h("code", path),
    h("span.remark", [nameOf(owner), note, `until ${dateAndTime(expires_at)}`].filter(Boolean).join(" · ")),
  );
}

function offerClaim() {
  const form = fields("claim");
  const content = h(
    "div.content",
    h("p", "A claim locks nothing. It keeps others from claiming the same, and warns a job."),
    form.lines("paths", "Files or folders"),
    form.text("note", "Why"),
  );
  return ask("Claim files", content, {
    yes: "Claim",
    work: () => form.sent(post("board/claim", { paths: [], ...form.given(content) })),
  });
}
