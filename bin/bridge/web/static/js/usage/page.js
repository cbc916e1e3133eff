// The usage page: totals, a chart by day, and a table by model.

import { note, place } from "../address.js";
import { get, poll, wake } from "../api.js";
import { barChart } from "./chart.js";
import { h, redraw } from "../dom.js";
import { UNKNOWN, compact, dollars, duration, plural, tokensIn } from "../format.js";
import { avatar, empty, nameOf, section } from "../parts.js";

const MEASURES = {
  Tokens: { of: (total) => total.tokens && tokensIn(total.tokens), format: compact },
  Cost: { of: (total) => total.cost_usd, format: dollars },
  Jobs: { of: (total) => total.jobs, format: compact },
  Minutes: { of: (total) => total.duration_seconds / 60, format: compact },
};
const SPANS = { "14 days": 14, "30 days": 30, "90 days": 90 };

export function usagePage(signal) {
  const { measure, span } = place().query;
  const chosen = {
    measure: Object.hasOwn(MEASURES, measure) ? measure : "Tokens",
    span: Object.hasOwn(SPANS, span) ? span : "14 days",
  };
  const [tiles, chart, models] = [h("div.tiles"), h("div"), h("div")];

  async function refresh() {
    const usage = await get(`usage?days=${SPANS[chosen.span]}`);
    redraw(tiles, usage.total, totals);
    redraw(chart, [usage.days, chosen], () => {
      if (!usage.total.jobs) return empty("Nothing yet", "No job has ended here.");
      if (MEASURES[chosen.measure].of(usage.total) === null) return empty("Unknown", "No job has reported this.");
      return barChart(usage.days, MEASURES[chosen.measure]);
    });
    redraw(models, usage.models, (rows) => rows.length > 0 && section("By model", null, table(rows)));
  }

  function choices(name, labels) {
    const onchange = (event) => ((chosen[name] = event.target.value), note({ query: chosen }), wake());
    const radio = (value) => h("input", { type: "radio", name, value, checked: chosen[name] === value });
    return h(
      "div.choices",
      { onchange },
      Object.keys(labels).map((label) => h("label", radio(label), label)),
    );
  }

  poll(signal, refresh, 5000);
  const head = h("header.head", h("h1", "Usage"), h("div.actions", choices("span", SPANS)));
  return h(
    "div.pane",
    { tabIndex: -1 },
    h("div.stack.usage", head, tiles, h("div.card.chart", choices("measure", MEASURES), chart), models),
  );
}

function totals({ jobs, tokens, cost_usd, jobs_without_cost, duration_seconds, faults }) {
  const faulty = Object.entries(faults).map(([fault, count]) => `${count} ${fault}`);
  const unpriced = jobs_without_cost
    ? `${plural(jobs_without_cost, "job")} reported no cost`
    : "as the agents report it";
  return [
    ["Jobs", jobs, faulty.join(", ") || "no faults"],
    ["Tokens", tokens ? compact(tokensIn(tokens)) : UNKNOWN, tokens && `${compact(tokens.cached_input)} from cache`],
    ["Cost", dollars(cost_usd), unpriced],
    ["Time", duration(duration_seconds), jobs > 0 && `${duration(duration_seconds / jobs)} a job`],
  ].map(([label, value, remark]) => h("div.card.tile", h("span.label", label), h("b", value), h("p.remark", remark)));
}

function table(models) {
  const cells = ({ peer, model, jobs, tokens, cost_usd, duration_seconds }) => [
    [avatar(peer), nameOf(peer), h("code", model)],
    jobs,
    ...["input", "cached_input", "output"].map((kind) => (tokens ? compact(tokens[kind]) : UNKNOWN)),
    dollars(cost_usd),
    duration(duration_seconds),
  ];
  const head = h(
    "tr",
    ["Model", "Jobs", "In", "Cached", "Out", "Cost", "Time"].map((title) => h("th", title)),
  );
  const rows = models.map((model) =>
    h(
      "tr",
      cells(model).map((cell) => h("td", cell)),
    ),
  );
  return h("div.card.models", h("table", h("thead", head), h("tbody", rows)));
}
