// Builds elements. Strings always become text; `markdown` is the one way in for HTML, and only for the server's.

const policy = window.trustedTypes?.createPolicy("markdown", { createHTML: (html) => html });
const drawnFrom = new WeakMap();

/** h("a.row", {href}, ...children). A child that is null, false or empty is left out. */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  const properties = children[0]?.constructor === Object ? children.shift() : {};
  for (const [name, value] of Object.entries(properties)) {
    if (name.includes("-")) element.setAttribute(name, value);
    else element[name] = value;
  }
  return fill(element, ...children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

export function markdown(html) {
  return Object.assign(h("div.prose"), { innerHTML: policy?.createHTML(html) ?? html });
}

/** One of bridge's own sentences, with what is in backticks as code. */
export function words(text) {
  return text.split(/`([^`\n]+)`/).map((piece, index) => (index % 2 ? h("code", piece) : piece));
}

/** Draws again only when the data has changed, so that selection and typing survive a poll. */
export function redraw(element, data, draw) {
  if (changed(element, data)) keepingFocus(element, () => fill(element, draw(data)));
}

/** The same for a list: only the items that changed are drawn again. */
export function redrawEach(list, items, keyOf, draw) {
  const old = new Map([...list.children].map((element) => [element.dataset.key, element]));
  const wanted = items.map((item) => {
    const key = String(keyOf(item));
    if (old.has(key) && !changed(old.get(key), item)) return old.get(key);
    const element = draw(item);
    if (old.has(key)) keepingFocus(old.get(key), () => (old.get(key).replaceWith(element), element));
    element.dataset.key = key;
    changed(element, item);
    return element;
  });
  const kept = new Set(wanted);
  for (const element of old.values()) if (!kept.has(element)) element.remove();
  let next = list.firstElementChild;
  for (const element of wanted) {
    if (element === next) next = next.nextElementSibling;
    else list.insertBefore(element, next);
  }
}

/** Makes a change, and keeps the view at the end if that is where it was. */
export function followingEnd(scroller, change) {
  const atEnd =
    scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 40 && !scroller.querySelector("button:hover");
  change();
  if (atEnd) scroller.scrollTop = scroller.scrollHeight;
}

/** `replace` gives the new element. The focus goes to its control of the same name, or else its first. */
function keepingFocus(old, replace) {
  const focused = old.contains(document.activeElement) && document.activeElement;
  const element = replace();
  if (!focused || focused.isConnected) return;
  const controls = [...element.querySelectorAll("button:enabled, a, summary")];
  const heir =
    focused === old
      ? element
      : (controls.find(({ textContent }) => textContent === focused.textContent) ?? controls[0]);
  (heir ?? element.closest(".pane"))?.focus({ preventScroll: true });
}

function changed(element, data) {
  const [before, now] = [drawnFrom.get(element), JSON.stringify(data)];
  drawnFrom.set(element, now);
  return before !== now;
}
