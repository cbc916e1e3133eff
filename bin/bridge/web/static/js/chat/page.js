// The chat page: the messages so far, those on their way, and the board beside them.

import { mentions } from "../agents.js";
import { get, poll, post } from "../api.js";
import { boardPanel } from "./board.js";
import { composer } from "./composer.js";
import { followingEnd, h, redrawEach } from "../dom.js";
import { isPending, messageView, outgoingView, typingView } from "./message.js";
import { button, empty } from "../parts.js";

// These outlive a visit to another page, so that no draft and no unsent message is lost.
const messages = new Map();
const outbox = new Map();
const [list, unsent, typing] = [h("div", { role: "log" }), h("div"), h("div", { role: "status" })];
const earlier = Object.assign(button(".quiet", "Show earlier messages", showEarlier), { hidden: true });
const welcome = empty(
  "Ask both agents",
  mentions.map((word, index) => [index > 0 && (word === "@all" ? " or " : ", "), h("span.mention", word)]),
  " answer here. They can read the project, but not change it.",
);
const scroller = h("div.messages", h("div.column", earlier, welcome, list, unsent, typing));
const writing = composer(send);
let cursor = null;

export function chatPage(signal) {
  poll(signal, refresh, 600);
  requestAnimationFrame(() => (writing.focus(), scrollToEnd()));
  const { ondragover, ondrop } = writing;
  return h("div.chat", { ondragover, ondrop }, h("div.talk", scroller, writing.element), boardPanel(signal));
}

async function refresh() {
  // From the oldest message whose delivery can still change.
  const pending = inOrder().find((message) => message.deliveries.some(isPending));
  const after = Math.min(cursor, pending ? pending.post_id - 1 : cursor);
  const page = await get(cursor === null ? "chat" : `chat?after=${after}`);
  if (cursor === null) earlier.hidden = !page.more;
  cursor = Math.max(cursor, page.messages.at(-1)?.post_id ?? 0);
  writing.limit(page.limits);
  followingEnd(scroller, () => draw(page.messages));
}

async function showEarlier() {
  const page = await get(`chat?before=${inOrder()[0].post_id}`);
  const fromEnd = scroller.scrollHeight - scroller.scrollTop;
  earlier.hidden = !page.more;
  draw(page.messages);
  scroller.scrollTop = scroller.scrollHeight - fromEnd;
}

/** The key stays the same when it is tried again, so a message whose receipt was lost is not posted twice. */
async function send(text, images, request_key = crypto.randomUUID()) {
  const note = (error) => outbox.set(request_key, { request_key, text, images: images.length, error, retry });
  const retry = () => send(text, images, request_key);
  note(null);
  draw([]);
  scrollToEnd();
  try {
    const message = await post("chat", { text, images, request_key });
    outbox.delete(request_key);
    followingEnd(scroller, () => draw(messages.has(message.post_id) ? [] : [message]));
  } catch (error) {
    note(error.message);
    followingEnd(scroller, () => draw([]));
  }
}

function draw(news) {
  for (const message of news) messages.set(message.post_id, message);
  const all = inOrder();
  const atWork = all.flatMap((message) => message.deliveries).filter((delivery) => delivery.state === "typing");
  const drop = (key) => (outbox.delete(key), draw([]));
  welcome.hidden = messages.size + outbox.size > 0;
  redrawEach(list, all, (message) => message.post_id, messageView);
  redrawEach(unsent, [...outbox.values()], (each) => each.request_key, (each) => outgoingView(each, drop));
  redrawEach(typing, atWork, (delivery) => delivery.job_id, typingView);
}

function inOrder() {
  return [...messages.values()].sort((first, second) => first.post_id - second.post_id);
}

function scrollToEnd() {
  scroller.scrollTop = scroller.scrollHeight;
}
