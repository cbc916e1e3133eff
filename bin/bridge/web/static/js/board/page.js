// The board page: its posts with their replies, its members, and the claimed files.

import { get } from "../api.js";
import { browser } from "../browser.js";
import { button } from "../dialog.js";
import { h, redraw } from "../dom.js";
import { capital, plural } from "../format.js";
import { recall, remember } from "../memory.js";
import { empty } from "../parts.js";
import { membersView } from "./members.js";
import { addressOf, offerPost, threadView } from "./thread.js";

const MEMBERS = "members";

export function boardPage(signal) {
  const seenBefore = recall("seen:board") ?? 0;
  const unread = (thread) =>
    [thread, ...thread.replies].some(({ post_id, from }) => post_id > seenBefore && from !== "user");
  let agents = [];

  async function load(limit) {
    const board = await get("board/posts", { limit });
    const present = board.members.filter((member) => member.present).length;
    const about = `${present} present · ${plural(board.claims.length, "claim")}`;
    agents = board.agents;
    remember("seen:board", board.cursor);
    const items = board.threads.map((thread) => item(thread, unread(thread)));
    return {
      items: [{ id: MEMBERS, title: "Members and claimed files", outcome: "none", about }, ...items],
      more: board.more,
    };
  }

  const tools = button(".primary", "New post", () => offerPost(agents));
  return browser(signal, { page: "board", load, detail, tools, nothing: empty("No post is chosen") });
}

function item(thread, isUnread) {
  const { post_id, text, kind, state, replies, created_at, to } = thread;
  const isWaiting = to === "user" && ["open", "claimed"].includes(state);
  return {
    id: String(post_id),
    title: text.slice(0, 200),
    outcome: state,
    about: `${capital(kind)} · ${addressOf(thread)}`,
    where: [state, replies.length > 0 && plural(replies.length, "response")].filter(Boolean).join(" · "),
    badge: isWaiting ? "needs-you" : isUnread && "new",
    at: replies.at(-1)?.created_at ?? created_at,
  };
}

function detail(id) {
  const element = h("div.stack.single");
  const refresh = async () => {
    if (id !== MEMBERS) return redraw(element, await get(`board/posts/${id}`), threadView);
    const { members, agents, claims } = await get("board/posts", { limit: 1 });
    redraw(element, { members: members.map(({ seen_at, ...member }) => member), agents, claims }, membersView);
  };
  return { element, refresh };
}
