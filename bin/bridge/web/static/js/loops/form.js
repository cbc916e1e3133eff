// The forms that start a loop and a ship. Each gives the new loop, or nothing if the person declines.

import { post } from "../api.js";
import { ask } from "../dialog.js";
import { h, words } from "../dom.js";
import { fields, more, sideBySide } from "../fields.js";
import { agentsFor } from "../jobs/form.js";
import { CAPS, SEVERITIES } from "./controls.js";

export function offerLoop(initial) {
  const form = fields(`loop:${initial.task?.slice(0, 200) ?? ""}`, initial);
  const about =
    "One agent changes files and the other reviews, until it is done. They see this task, but not the chat.";
  const content = loopFields(form, about, form.toggle("worktree"));
  return ask("Start a loop?", content, {
    yes: "Start loop",
    work: () => form.sent(post("loops", { task: "", ...form.given(content) })),
  });
}

export function offerShip(initial) {
  const form = fields(`ship:${initial.task?.slice(0, 200) ?? ""}`, initial);
  const about =
    "A loop in a worktree, whose result is pushed as a new branch. The next step shows exactly what it would do.";
  const content = loopFields(form, about, [
    form.toggle("pr", "Open a pull request"),
    sideBySide(form.text("remote"), form.text("base"), form.text("branch")),
  ]);

  async function confirm() {
    const { ship_id, intentions } = await post("ships/plan", { task: "", ...form.given(content) });
    const plan = [
      h("pre.card.output", form.value("task")),
      h(
        "ul",
        intentions.map((each) => h("li", words(each))),
      ),
    ];
    return ask("Ship it?", plan, { yes: "Ship", work: () => form.sent(post("ships", { ship_id })) });
  }

  return ask("Start a ship?", content, { yes: "Next", work: confirm });
}

function loopFields(form, about, own) {
  const role = (name, verb) => form.choice(name, null, { "": "The usual one", ...agentsFor(verb) });
  return h(
    "div.content",
    h("p", about),
    form.area("task", "Task", 5),
    form.lines("check", null, "One command on each line. Leave it empty for the usual ones"),
    sideBySide(role("implementer", "implement"), role("reviewer", "review")),
    form.toggle("confirm_plan"),
    own,
    more(
      false,
      sideBySide(
        CAPS.map((cap) => form.number(cap)),
        form.choice("threshold", null, { "": "The usual one", ...SEVERITIES }),
      ),
      form.toggle("prove"),
    ),
  );
}
