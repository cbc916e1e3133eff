// The chat page: the messages so far, and those on their way.

import { mentions } from "../agents.js";
import { get, poll, wake } from "../api.js";
import { button } from "../dialog.js";
import { followingEnd, h, redrawEach } from "../dom.js";
import { remember } from "../memory.js";
import { empty } from "../parts.js";
import { offerClosing, showEarlierChats } from "./archives.js";
import { composer } from "./composer.js";
import { isPending, messageView, outgoingView, typingView } from "./message.js";
import { outbox } from "./outbox.js";

// These outlive a visit to another page, so that no attached image is lost.
const messages = new Map();
const outgoing = outbox((message) =>
  followingEnd(scroller, () => draw(message && !messages.has(message.post_id) ? [message] : [])),
);
const [list, unsent, typing] = [h("div", { role: "log" }), h("div"), h("div", { role: "status" })];
const earlier = Object.assign(button(".quiet", "Show earlier messages", showEarlier), { hidden: true });
const welcome = empty(
  "Ask both agents",
  mentions.map((word, index) => [index > 0 && (word === "@all" ? " or " : ", "), h("span.mention", word)]),
  " answer here. They can read the project, but not change it.",
);
const scroller = h("div.messages", h("div.column", earlier, welcome, list, unsent, typing));
const writing = composer((text, images) => (outgoing.send(text, images), scrollToEnd()));
let cursor = null;

export function chatPage(signal) {
  poll(signal, refresh, 600);
  requestAnimationFrame(() => (writing.focus(), scrollToEnd()));
  const { ondragover, ondrop } = writing;
  const tools = h(
    "div.actions.column",
    button(".quiet", "Earlier chats", showEarlierChats),
    button(".quiet", "Close this chat", closeChat),
  );
  return h("div.chat", { ondragover, ondrop }, tools, scroller, writing.element);
}

async function refresh() {
  // From the oldest message whose delivery can still change.
  const pending = inOrder().find((message) => message.deliveries.some(isPending));
  const after = Math.min(cursor, pending ? pending.post_id - 1 : cursor);
  const page = await get(cursor === null ? "chat" : `chat?after=${after}`);
  if (cursor === null) earlier.hidden = !page.more;
  cursor = Math.max(cursor, page.messages.at(-1)?.post_id ?? 0);
  remember("seen:chat", cursor);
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

async function closeChat() {
  if (!(await offerClosing())) return;
  messages.clear();
  cursor = null;
  wake();
}

function draw(news) {
  for (const message of news) messages.set(message.post_id, message);
  const all = inOrder();
  const atWork = all.flatMap((message) => message.deliveries).filter((delivery) => delivery.state === "typing");
  const edit = ({ text, request_key }) => (writing.putBack(text), outgoing.drop(request_key));
  welcome.hidden = messages.size + outgoing.all().length > 0;
  redrawEach(
    list,
    all,
    (message) => message.post_id,
    (message) => messageView(message, writing.putBack),
  );
  redrawEach(
    unsent,
    outgoing.all(),
    (each) => each.request_key,
    (each) =>
      outgoingView(
        each,
        () => outgoing.retry(each),
        () => edit(each),
      ),
  );
  redrawEach(typing, atWork, (delivery) => delivery.job_id, typingView);
}

function inOrder() {
  return [...messages.values()].sort((first, second) => first.post_id - second.post_id);
}

function scrollToEnd() {
  scroller.scrollTop = scroller.scrollHeight;
}
