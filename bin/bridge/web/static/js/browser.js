// A live list on the left, and the chosen item on the right. A narrow window shows one of the two.

import { address, keepScroll, note, place } from "./address.js";
import { poll, wake } from "./api.js";
import { button } from "./dialog.js";
import { fill, h, redraw, redrawEach, words } from "./dom.js";
import { dot, empty, pill, since } from "./parts.js";

const PAGE = 50;
const narrow = matchMedia("(max-width: 760px)");

/**
 * `load(limit, query)` gives {items, more, remark}. An item has id, title, outcome, about, and perhaps at, where, badge
 * and activity. `detail(id, signal)` gives {element, refresh, every}.
 */
export function browser(signal, { page, load, detail, tools, nothing }) {
  const list = h("nav.rows", { "aria-label": `List of ${page}` });
  const [remark, content] = [h("p.remark", { role: "status" }), h("div")];
  const older = button(".quiet", "Show older", () => (note({ query: { limit: limit() + PAGE } }), wake()));
  const scroller = h("div.scroller", list, remark, older);
  const back = h("a.back", `← All ${page}`);
  const pane = h("article.pane", { tabIndex: -1 }, back, content);
  const element = h("div.browser", h("aside", h("div.tools", tools), scroller), pane);
  const [restoreList, restorePane] = [keepScroll(scroller, "list"), keepScroll(pane, "pane")];
  const limit = () => Number(place().query.limit) || PAGE;
  let [items, chosen, life] = [[], undefined, new AbortController()];
  let [hasMoved, isByKeyboard] = [true, false];

  async function refresh() {
    const loaded = await load(limit(), place().query);
    if (signal.aborted) return;
    [items, older.hidden] = [loaded.items, !loaded.more];
    redraw(remark, [loaded.remark], () => loaded.remark);
    choose();
    if (hasMoved && !restoreList()) list.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
    hasMoved = false;
  }

  function choose() {
    if (!place().id && items.length && !narrow.matches) note({ page, id: items[0].id });
    const { id } = place();
    const linked = (other) => address({ page, id: other, query: { finding: "" } });
    element.classList.toggle("has-choice", Boolean(id));
    back.href = linked("");
    redrawEach(list, items, (item) => item.id, row);
    for (const link of list.children)
      Object.assign(link, { href: linked(link.dataset.key), ariaCurrent: link.dataset.key === id ? "true" : null });
    if (id === chosen) return;
    life.abort();
    [chosen, life] = [id, new AbortController()];
    if (id) show(id, life.signal);
    else fill(content, nothing);
  }

  function show(id, ended) {
    const view = detail(id, ended);
    let top = history.state?.pane ?? 0;
    const refusal = h("div");
    fill(content, refusal, view.element);
    poll(ended, async (isWoken) => {
      const problem = await view.refresh(isWoken).then(
        () => null,
        (error) => (error.isRefusal ? error.message : Promise.reject(error)),
      );
      redraw(refusal, problem, () => problem && empty("This cannot be shown", words(problem)));
      view.element.hidden = Boolean(problem);
      if (top && !ended.aborted) restorePane(top);
      top = 0;
    });
  }

  function onMove() {
    if (place().page !== page) return;
    hasMoved = true;
    choose();
    if (isByKeyboard) pane.focus();
    isByKeyboard = false;
    wake();
  }

  older.hidden = true;
  list.onclick = (event) => {
    isByKeyboard = event.target.matches(":focus-visible");
    if (isByKeyboard) pane.focus();
  };
  addEventListener("hashchange", onMove, { signal });
  signal.addEventListener("abort", () => life.abort());
  poll(signal, refresh);
  return element;
}

function row(item) {
  return h(
    "a.row",
    dot(item.outcome),
    h("span.title", { title: item.title }, item.title),
    h("span.about", h("span", item.about), item.at && since(item.at)),
    (item.where || item.badge) &&
      h("span.about", h("span", { title: item.where ?? "" }, item.where), item.badge && pill(item.badge)),
    item.activity && h("span.doing", item.activity),
  );
}
