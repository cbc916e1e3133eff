// Closing the present chat, and reading the earlier ones.

import { get, post } from "../api.js";
import { ask, button } from "../dialog.js";
import { h } from "../dom.js";
import { fields } from "../fields.js";
import { dateAndTime, plural } from "../format.js";
import { messageView } from "./message.js";

export function offerClosing() {
  const form = fields("summary");
  const about = h(
    "p",
    "The agents then begin anew, with only the summary. You can still read this chat, but not go on in it.",
  );
  const work = () => form.sent(post("chats", { summary: form.value("summary") ?? "" }));
  return ask("Close this chat?", [about, form.area("summary", "Summary. Leave it empty to have an agent write it")], {
    yes: "Close chat",
    work,
  });
}

export async function showEarlierChats() {
  const { chats } = await get("chats");
  const entry = ({ chat, summary, message_count, closed_at }) =>
    h(
      "li",
      button("", `Read chat ${chat}`, () => read(chat)),
      h("span.remark", `${plural(message_count, "message")}, closed ${dateAndTime(closed_at)}`),
      h("pre", summary),
    );
  await ask(
    "Earlier chats",
    chats.length ? h("ul.links", chats.toReversed().map(entry)) : h("p", "No chat has been closed yet."),
  );
}

async function read(chat) {
  const list = h("div");
  const earlier = button(".quiet", "Show earlier messages", load);
  let before;

  async function load() {
    const { messages, more } = await get(`chats/${chat}`, { before });
    list.prepend(...messages.map((message) => messageView(message)));
    [before, earlier.hidden] = [messages[0]?.post_id, !more];
  }

  await load();
  await ask(`Chat ${chat}`, [earlier, list], { style: ".wide" });
}
