// What a job asks in mid-run, and the person's reply.

import { post } from "../api.js";
import { button } from "../dialog.js";
import { h } from "../dom.js";
import { fields } from "../fields.js";
import { capital, clock, plural } from "../format.js";
import { nameOf } from "../parts.js";

const READING_MILLISECONDS = 700; // a request can arrive under a pointer that was about to click something else

export function requestCard(job) {
  const { request_id, exact, questions, expires_at } = job.request;
  const form = fields(`reply:${job.job_id}`);
  const asks = questions.length > 0;

  function reply(allow) {
    const answers = allow ? questions.map(({ question }) => (form.value(question) ?? "").trim()) : [];
    if (answers.includes("")) throw new Error("Each question needs an answer.");
    return form.sent(post(`jobs/${job.job_id}/reply`, { request_id, allow, answers }));
  }

  const buttons = [
    button("", asks ? "Decline" : "Deny", () => reply(false), false),
    button(".primary", asks ? "Answer" : "Allow once", () => reply(true), false),
  ];
  setTimeout(() => buttons.forEach((each) => (each.disabled = false)), READING_MILLISECONDS);
  return h(
    "div.notice.warn.request",
    h("strong", `${nameOf(job.peer)} asks${asks ? "" : " for permission"}`),
    asks ? questions.map((one) => question(one, form.text(one.question, one.question))) : toolCall(exact),
    h("div.actions", buttons),
    h("p.remark", `With no reply by ${clock(expires_at)}, it is refused.`),
  );
}

function question({ options }, field) {
  const input = field.querySelector("input");
  const take = (option) => ((input.value = option), input.dispatchEvent(new Event("input")));
  return [
    field,
    h(
      "div.actions",
      options.map((option) => button("", option, () => take(option))),
    ),
  ];
}

/** Every value in full and as it is, the command first. */
function toolCall(exact) {
  const all = leaves(exact, "");
  const [commands, others] = [true, false].map((wanted) => all.filter(([name]) => (name === "command") === wanted));
  const lines = (text) => text.replace(/\n$/, "").split("\n");
  const command = ([, text]) => [
    h("p.remark", `Command, ${plural(lines(text).length, "line")}`),
    h(
      "ol.command.card",
      lines(text).map((line) => h("li", line)),
    ),
  ];
  return [
    commands.map(command),
    h(
      "dl",
      others.map(([name, text]) => [h("dt", spaced(name)), h("dd", h("pre", text))]),
    ),
  ];
}

function leaves(value, name) {
  if (value === null) return [];
  if (typeof value !== "object") return [[name, String(value)]];
  return Object.entries(value).flatMap(([key, each]) => leaves(each, Array.isArray(value) ? name : key));
}

const spaced = (name) => capital(name.replace(/_|(?<=[a-z])(?=[A-Z])/g, " ").toLowerCase());
