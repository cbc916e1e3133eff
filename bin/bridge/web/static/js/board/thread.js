// One post with its responses, and the forms that write them.

import { byAgent } from "../agents.js";
import { post } from "../api.js";
import { ask, button } from "../dialog.js";
import { h, markdown, redraw, words } from "../dom.js";
import { fields, sideBySide, unsentText } from "../fields.js";
import { capital, dateAndTime } from "../format.js";
import { avatar, facts, nameOf, pill } from "../parts.js";

const RESPONSES = {
  answer: { label: "Answer", did: "answered", asks: "Your answer" },
  ack: { label: "Acknowledge", did: "acknowledged it" },
  claim: { label: "Claim", did: "claimed it" },
  decline: { label: "Decline", did: "declined it" },
  done: { label: "Close", did: "closed it" },
};
const KINDS = { message: "Message", question: "Question", decision: "Decision, for everyone" };

export const addressOf = ({ from, to }) => nameOf(from) + (to === "all" ? "" : ` to ${nameOf(to)}`);

/** Every button is always there, so that none takes another's place. */
export function threadView(thread) {
  const { post_id, kind, state, owner, can, created_at } = thread;
  const buttons = Object.entries(RESPONSES).map(([name, { label }]) =>
    button("", label, () => offerResponse(thread, name), can.includes(name)),
  );
  const about = facts([pill(state), addressOf(thread)], dateAndTime(created_at), owner && `Owner: ${nameOf(owner)}`);
  const head = h("header.head", h("h1", `${capital(kind)} ${post_id}`), h("div.actions", buttons), about);
  return [
    head,
    h("div.card.thread", [thread, ...thread.replies].map(entry)),
    unanswered(thread.unanswered),
    !can.length && unsentText(`response:${post_id}`),
  ];
}

function entry({ from, kind, html, text, created_at, job_id }) {
  const header = h(
    "header",
    h("b", nameOf(from)),
    RESPONSES[kind]?.did,
    h("time", dateAndTime(created_at)),
    job_id && h("a", { href: `#jobs/${job_id}` }, "View job"),
  );
  return h("div.message", { "data-from": from }, avatar(from), h("div.said", header, text && markdown(html)));
}

export function unanswered(agent) {
  return (
    agent?.why_not &&
    h(
      "p.remark",
      `${nameOf(agent.name)} sees this only when it next reads the board. ${agent.why_not} `,
      words(agent.remedy),
    )
  );
}

function offerResponse({ post_id, kind, html }, name) {
  const { label, asks = "A remark, if you have one" } = RESPONSES[name];
  const form = fields(`response:${post_id}`);
  const work = () => form.sent(post(`board/posts/${post_id}`, { kind: name, text: form.value("text") ?? "" }));
  return ask(`${label} ${kind} ${post_id}`, [h("div.card.output", markdown(html)), form.area("text", asks)], {
    yes: label,
    work,
  });
}

export async function offerPost(agents) {
  const [form, hint] = [fields("post", { kind: "message", to: "all" }), h("div")];
  const choices = sideBySide(
    form.choice("kind", "Kind", KINDS),
    form.choice("to", "To", { all: "Everyone", ...byAgent("title") }),
  );
  const content = h("div.content", choices, form.area("text", "Text", 6), hint);
  content.onchange = () => redraw(hint, form.value("to"), (to) => unanswered(agents.find(({ name }) => name === to)));
  content.onchange();
  const made = await ask("New post", content, {
    yes: "Post",
    work: () => form.sent(post("board/posts", { text: "", ...form.given(content) })),
  });
  if (made) location.hash = `#board/${made.post_id}`;
}
