// Shows the page that the address names, and keeps the top bar true.

import { place } from "./address.js";
import { get, poll } from "./api.js";
import { boardPage } from "./board/page.js";
import { chatPage } from "./chat/page.js";
import { fill, h, redraw } from "./dom.js";
import { findingsPage } from "./findings/page.js";
import { jobsPage } from "./jobs/page.js";
import { loopsPage } from "./loops/page.js";
import { recall, remember } from "./memory.js";
import { usagePage } from "./usage/page.js";

const PAGES = {
  jobs: jobsPage,
  findings: findingsPage,
  loops: loopsPage,
  board: boardPage,
  chat: chatPage,
  usage: usagePage,
};
const BADGES = {
  jobs: "failed, or waiting for your reply",
  loops: "waiting for you",
  board: "new or waiting for you",
  chat: "new",
};
const link = (page) => document.querySelector(`.top nav a[href="#${page}"]`);
let shown = { name: null, life: new AbortController() };

function route() {
  const name = Object.hasOwn(PAGES, place().page) ? place().page : "jobs";
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  if (name !== place().page) history.replaceState(null, "", `#${name}`);
  if (name === shown.name) return;
  shown.life.abort();
  shown = { name, life: new AbortController() };
  for (const page of Object.keys(PAGES)) link(page).ariaCurrent = page === name ? "page" : null;
  fill(document.querySelector("main"), PAGES[name](shown.life.signal));
}

async function refreshFrame() {
  if (!recall("seen:jobs") || (shown.name === "jobs" && !document.hidden)) remember("seen:jobs", Date.now());
  const { project, branch, running, ...needs } = await get("attention", {
    jobs: recall("seen:jobs"),
    board: recall("seen:board"),
    chat: recall("seen:chat"),
  });
  for (const [page, meaning] of Object.entries(BADGES)) {
    const isCalm = page === "jobs" && !needs.jobs;
    const count = isCalm ? running : needs[page];
    const look = { className: `count ${isCalm ? "busy" : "warn"}`, title: `${count} ${isCalm ? "at work" : meaning}` };
    Object.assign(link(page).lastElementChild, look, { textContent: count > 99 ? "99+" : count, hidden: !count });
  }
  redraw(document.getElementById("project"), [project, branch], () => [h("b", project), branch && h("code", branch)]);
  document.title = `${needs.jobs + needs.loops + needs.board ? "● " : ""}${project} · bridge`;
}

document.getElementById("skip").onclick = () => document.querySelector("main :is(.pane, textarea)")?.focus();
addEventListener("hashchange", route);
route();
poll(new AbortController().signal, refreshFrame, 2000, { inHiddenTab: true });
