// Shows the page that the address names, and keeps the top bar true.

import { get, poll } from "./api.js";
import { chatPage } from "./chat/page.js";
import { fill, h, redraw } from "./dom.js";
import { ago } from "./format.js";
import { jobsPage } from "./jobs.js";
import { loopsPage } from "./loops.js";
import { usagePage } from "./usage.js";

const PAGES = { jobs: jobsPage, loops: loopsPage, chat: chatPage, usage: usagePage };
let shown = { name: null, life: new AbortController() };

function route() {
  const name = Object.keys(PAGES).find((page) => location.hash.startsWith(`#${page}`)) ?? "jobs";
  if (name === shown.name) return;
  shown.life.abort();
  shown = { name, life: new AbortController() };
  for (const link of document.querySelectorAll(".top nav a")) link.ariaCurrent = link.hash === `#${name}` ? "page" : null;
  fill(document.querySelector("main"), PAGES[name](shown.life.signal));
}

async function refreshFrame() {
  const { project, branch, jobs } = await get("jobs?limit=0");
  const asking = jobs.some((job) => job.state === "needs_input");
  const live = { textContent: jobs.length, hidden: !jobs.length, className: `count ${asking ? "warn" : "busy"}` };
  Object.assign(document.getElementById("live"), live);
  redraw(document.getElementById("project"), [project, branch], () => [h("b", project), branch && h("code", branch)]);
  document.title = `${asking ? "● " : ""}${project} · bridge`;
  for (const time of document.querySelectorAll("time[data-at]")) redraw(time, ago(time.dataset.at), (text) => text);
}

addEventListener("hashchange", route);
route();
poll(new AbortController().signal, refreshFrame, 2000);
