// One message of the chat: sent, on its way, or being written by an agent.

import { mentions } from "../agents.js";
import { post } from "../api.js";
import { ask, button } from "../dialog.js";
import { h, markdown } from "../dom.js";
import { clock, plural } from "../format.js";
import { offerCancel } from "../jobs/detail.js";
import { avatar, dot, nameOf } from "../parts.js";

const DELIVERIES = {
  waiting: ["queued", "Waiting for NAME"],
  queued: ["queued", "Delivered to NAME"],
  typing: ["typing", "NAME is answering"],
  answered: ["done", "NAME answered"],
  failed: ["failed", "NAME did not answer"],
  cancelled: ["cancelled", "NAME was stopped"],
  withdrawn: ["cancelled", "Withdrawn from NAME"],
  held: ["paused", "NAME was not asked: the agents wait for you to write"],
};

export const isPending = (delivery) => ["waiting", "queued", "typing"].includes(delivery.state);

/** `putBack` takes the text of a message that is withdrawn. */
export function messageView(message, putBack) {
  const images = message.image_ids.map((id) => {
    const href = `api/chat/images/${id}`;
    return h("a", { href, target: "_blank" }, h("img", { src: href, alt: "An attached image" }));
  });
  const remarks = [
    h("time", clock(message.created_at)),
    message.job_id && h("a", { href: `#jobs/${message.job_id}` }, "View job"),
    message.loop_id && h("a", { href: `#loops/${message.loop_id}` }, "View loop"),
  ];
  const isOwn = message.from === "user";
  const waits = putBack && message.deliveries.some(({ state }) => state === "waiting");
  const footer = h(
    "footer",
    message.deliveries.map(delivery),
    waits && button(".quiet", "Withdraw", () => offerWithdrawal(message, isOwn && putBack)),
    isOwn && !message.deliveries.length && `Nobody was asked. For an answer, mention ${mentions.join(", ")}.`,
  );
  return bubble("", message.from, remarks, markdown(message.html), h("div.images", images), footer);
}

function offerWithdrawal({ post_id, text }, putBack) {
  const about = h(
    "p",
    "An agent that has not begun on it never gets it.",
    putBack && " Its text goes back into your field.",
  );
  const work = () => post(`chat/${post_id}/withdraw`).then(() => putBack && putBack(text));
  return ask("Withdraw this message?", about, { yes: "Withdraw", work });
}

export function outgoingView({ text, images, error }, retry, edit) {
  const state = error
    ? [button("", "Try again", retry), button("", "Edit", edit), h("span.error", `Not sent. ${error}`)]
    : "Sending…";
  return bubble(".outgoing", "user", images > 0 && plural(images, "image"), h("p", text), h("footer", state));
}

export function typingView({ agent, job_id, activity }) {
  const stop = button(".quiet", "Stop", () => offerCancel(job_id));
  const state = h("footer", h("span.dots", h("i"), h("i"), h("i")), stop, h("span.doing", activity));
  return bubble(".typing", agent, "is typing", state);
}

function bubble(selector, author, remarks, ...content) {
  const header = h("header", h("b", nameOf(author)), " ", remarks);
  return h(`div.message${selector}`, { "data-from": author }, avatar(author), h("div.said", header, content));
}

function delivery({ agent, state }) {
  const [tone, words] = DELIVERIES[state];
  return h("span.delivery", dot(tone), words.replace("NAME", nameOf(agent)));
}
