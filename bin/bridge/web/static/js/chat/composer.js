// Where a message is written.

import { mentions } from "../agents.js";
import { attachments } from "./attachments.js";
import { h } from "../dom.js";
import { offerLoop, offerShip } from "../loops.js";
import { mentionMenu } from "./mentions.js";
import { button } from "../parts.js";

const COMMAND = /^\/(loop|ship)(?:\s+|$)/;
const OFFERS = { loop: offerLoop, ship: offerShip };

export function composer(send) {
  const field = h("textarea", { rows: 1, placeholder: `Message ${mentions.join(", ")}`, "aria-label": "Message" });
  const menu = mentionMenu(field);
  const images = attachments();
  const sending = button(".primary", "Send", submit);

  async function submit() {
    const command = field.value.match(COMMAND);
    if (command) {
      if (await OFFERS[command[1]](field.value.replace(COMMAND, ""))) field.value = "";
    } else if (field.value.trim() || images.count()) {
      const encoded = await images.take();
      send(field.value, encoded);
      field.value = "";
    }
    menu.update();
    field.focus();
  }

  field.oninput = field.onclick = menu.update;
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

  const hint = ["Enter sends, Shift+Enter breaks the line. Only ", h("code", "/loop TASK"), " and ", h("code", "/ship TASK"), " change files."];
  const box = h("div.box", menu.element, images.element, h("div.entry", field, images.picker, sending));
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  return {
    element: h("div.composer.column", box, h("p.remark", hint)),
    focus: () => field.focus(),
    limit: images.limit,
    ondragover: (event) => void (hasFiles(event) && event.preventDefault()),
    ondrop: (event) => void (hasFiles(event) && (event.preventDefault(), images.add(event.dataTransfer.files))),
  };
}
