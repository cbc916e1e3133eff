// The images that go with the next message.

import { button } from "../dialog.js";
import { fill, h } from "../dom.js";

const TYPES = ["image/png", "image/jpeg", "image/gif", "image/webp"];
let held = []; // too large for the browser's storage, so they last until the page is closed

addEventListener("beforeunload", (event) => void (held.length && event.preventDefault()));

export function attachments(limits) {
  const element = h("div.attachments");
  const input = h("input", { type: "file", accept: TYPES.join(), multiple: true });

  function add(files) {
    const problems = [...files].map((file) => {
      const problem = problemWith(file);
      if (!problem) held.push({ file, url: URL.createObjectURL(file) });
      return problem && h("p.error", { role: "alert" }, `${file.name} ${problem}.`);
    });
    fill(element, held.map(preview), problems);
  }

  function problemWith(file) {
    if (!TYPES.includes(file.type)) return "is not a PNG, JPEG, GIF or WebP image";
    if (file.size > limits.image_bytes) return `is larger than ${limits.image_bytes / 2 ** 20} MiB`;
    return held.length >= limits.images && `was left out: a message takes ${limits.images} images`;
  }

  function preview(image) {
    const remove = h("button", { "aria-label": `Remove ${image.file.name}`, onclick: () => drop([image]) }, "×");
    return h("figure", h("img", { src: image.url, alt: image.file.name }), remove);
  }

  function drop(images) {
    for (const { url } of images) URL.revokeObjectURL(url);
    held = held.filter((image) => !images.includes(image));
    add([]);
  }

  async function take() {
    const encoded = await Promise.all(held.map(({ file }) => base64(file)));
    drop(held);
    return encoded;
  }

  add([]);
  input.onchange = () => (add(input.files), (input.value = ""));
  const picker = button(".quiet", "Attach", () => input.click());
  return { element, picker, add, take, count: () => held.length };
}

function base64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
