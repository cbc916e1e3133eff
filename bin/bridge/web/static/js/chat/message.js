// One message of the chat: sent, on its way, or being written by an agent.

import { post } from "../api.js";
import { h, markdown } from "../dom.js";
import { clock, plural } from "../format.js";
import { avatar, button, dot, nameOf } from "../parts.js";

const DELIVERIES = {
  waiting: ["waiting", "Waiting for NAME"],
  queued: ["queued", "Delivered to NAME"],
  typing: ["typing", "NAME is answering"],
  answered: ["done", "NAME answered"],
  failed: ["failed", "NAME did not answer"],
  cancelled: ["cancelled", "NAME was stopped"],
  held: ["paused", "NAME was not asked: the agents wait for you to write"],
};

export const isPending = (delivery) => ["waiting", "queued", "typing"].includes(delivery.state);

export function messageView(message) {
  const images = message.image_ids.map((id) => {
    const href = `api/chat/images/${id}`;
    return h("a", { href, target: "_blank" }, h("img", { src: href, alt: "An attached image" }));
  });
  const remarks = [
    h("time", clock(message.created_at)),
    message.job_id && h("a", { href: `#jobs/${message.job_id}` }, "View job"),
    message.loop_id && h("a", { href: `#loops/${message.loop_id}` }, "View loop"),
  ];
  const footer = h("footer", message.deliveries.map(delivery));
  return bubble("", message.from, remarks, markdown(message.html), h("div.images", images), footer);
}

export function outgoingView({ request_key, text, images, error, retry }, drop) {
  const state = error
    ? [h("span.error", `Not sent. ${error}`), button("", "Try again", retry), button("", "Drop", () => drop(request_key))]
    : "Sending…";
  return bubble(".outgoing", "user", images > 0 && plural(images, "image"), h("p", text), h("footer", state));
}

export function typingView({ agent, job_id, activity }) {
  const stop = button(".quiet", "Stop", () => post(`jobs/${job_id}/cancel`));
  const state = h("footer", h("span.dots", h("i"), h("i"), h("i")), h("span.doing", activity), stop);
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
