// Where a message is written.

import { mentions } from "../agents.js";
import { button } from "../dialog.js";
import { h } from "../dom.js";
import { offerLoop, offerShip } from "../loops/form.js";
import { recall, remember } from "../memory.js";
import { attachments } from "./attachments.js";
import { mentionMenu } from "./mentions.js";

const COMMAND = /^\/(?:(loop)|ship(\s+--pr)?)(?:\s+|$)/;

export function composer(send) {
  const limits = {};
  const field = h("textarea", {
    rows: 1,
    value: recall("message") ?? "",
    placeholder: `Message ${mentions.join(", ")}`,
    "aria-label": "Message",
  });
  const menu = mentionMenu(field);
  const images = attachments(limits);
  const sending = button(".primary", "Send", submit);

  async function submit() {
    const command = field.value.match(COMMAND);
    if (command) {
      if (images.count())
        throw new Error("A loop or a ship takes no image. Remove it, or save it in the project and name its path.");
      const [, isLoop, pr] = command;
      const task = field.value.replace(COMMAND, "");
      if (await (isLoop ? offerLoop({ task }) : offerShip({ task, pr: Boolean(pr) }))) write("");
    } else if (new Blob([field.value]).size > limits.text_bytes) {
      throw new Error(
        `A message is limited to ${limits.text_bytes / 1024} KiB. Shorten it, and point to files. Your text is still there.`,
      );
    } else if (field.value.trim() || images.count()) {
      const text = field.value;
      send(text, await images.take());
      write(field.value.slice(text.length));
    }
    field.focus();
  }

  function write(text) {
    field.value = text;
    field.oninput();
  }

  field.oninput = () => (remember("message", field.value), menu.update());
  field.onclick = menu.update;
  field.onkeydown = (event) => {
    // The Enter that ends a composition belongs to the IME. Safari marks it only with this key code.
    if (event.isComposing || event.keyCode === 229) return;
    if (menu.takes(event.key)) {
      event.preventDefault();
    } else if (event.key === "Enter" && !event.shiftKey) {
      event.preventDefault();
      sending.click();
    }
  };
  field.onpaste = (event) => {
    // Office programs put a picture of copied text beside the text itself.
    if (!event.clipboardData.files.length || event.clipboardData.types.includes("text/rtf")) return;
    event.preventDefault();
    images.add(event.clipboardData.files);
  };

  const hint = [
    "Enter sends, Shift+Enter breaks the line. Only ",
    h("code", "/loop TASK"),
    " and ",
    h("code", "/ship TASK"),
    " change files.",
  ];
  const box = h("div.box", menu.element, images.element, h("div.entry", field, images.picker, sending));
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  return {
    element: h("div.composer.column", box, h("p.remark", hint)),
    focus: () => field.focus(),
    limit: (given) => Object.assign(limits, given),
    putBack: (text) => (write([field.value, text].filter(Boolean).join("\n\n")), field.focus()),
    ondragover: (event) => void (hasFiles(event) && event.preventDefault()),
    ondrop: (event) => void (hasFiles(event) && (event.preventDefault(), images.add(event.dataTransfer.files))),
  };
}
