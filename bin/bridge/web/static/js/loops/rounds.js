// A loop's rounds, and a ship's steps before and after them.

import { h, markdown } from "../dom.js";
import { jobLink, pill } from "../parts.js";

export function roundsOf({ rounds, judge_jobs = [], gate_reviews = [] }) {
  const numbered = rounds.map(({ number, stage, jobs }) => ({
    label: `${stage === "plan" ? "Plan round" : "Round"} ${number}`,
    jobs,
  }));
  return [
    { label: "Judgement", jobs: judge_jobs },
    ...numbered,
    { label: "Review of the commit", jobs: gate_reviews },
  ].filter(({ jobs }) => jobs.length);
}

export function roundView({ label, jobs }) {
  return h("li.round", h("h2.label", label), h("div.card", jobs.map(step)));
}

function step(job) {
  const checks = job.checks.map(({ command, state }) => h("li", pill(state), h("code", command)));
  const findings = job.findings.map(({ severity, title, grounded, dismissed }) =>
    h("li", pill(dismissed ? "dismissed" : grounded === false ? "ungrounded" : severity), title),
  );
  const files = job.files_touched.length > 0 && h("p.paths", job.files_touched.join("  "));
  return h("div.step", jobLink(job), job.verdict && markdown(job.verdict_html), files, h("ul", checks, findings));
}
