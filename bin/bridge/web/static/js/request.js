// What a job asks in mid-run, and the person's reply.

import { post } from "./api.js";
import { h } from "./dom.js";
import { button, nameOf } from "./parts.js";

export function requestCard(job) {
  const { request_id, exact, questions } = job.request;
  const fields = questions.map(() => h("input", { type: "text" }));
  const reply = (allow) => {
    const answers = allow ? fields.map((field) => field.value.trim()) : [];
    if (answers.includes("")) throw new Error("Each question needs an answer.");
    return post(`jobs/${job.job_id}/reply`, { request_id, allow, answers });
  };
  const asks = questions.length > 0;
  return h(
    "div.notice.warn.request",
    h("strong", `${nameOf(job.peer)} asks${asks ? "" : " for permission"}`),
    asks ? questions.map((one, index) => question(one, fields[index])) : h("pre", JSON.stringify(exact, null, 2)),
    h(
      "div.actions",
      button("", asks ? "Decline" : "Deny", () => reply(false)),
      button(".primary", asks ? "Answer" : "Allow once", () => reply(true)),
    ),
  );
}

function question({ question, options }, field) {
  const choices = options.map((option) => button("", option, () => (field.value = option)));
  return [h("label", question, field), h("div.actions", choices)];
}
