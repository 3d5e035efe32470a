// Small helpers for the document. Text only ever becomes text, never markup.

const SVG = "http://www.w3.org/2000/svg";

/** @typedef {Record<string, string | number | boolean>} Attributes */

/**
 * @template {Element} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) {
    throw new Error(`the page lacks #${id}`);
  }
  return found;
}

/** @param {string} id */
export const byId = (id) => element(id, HTMLElement);

/**
 * @template {Element} Kind
 * @param {Kind} node
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    node.setAttribute(name, String(value));
  }
  node.append(...children);
  return node;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export const html = (tag, attributes = {}, ...children) =>
  filled(document.createElement(tag), attributes, children);

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS(SVG, tag), attributes, children);

/**
 * @param {Node | string} label
 * @param {() => void} action
 * @param {Attributes} attributes
 */
export function button(label, action, attributes = {}) {
  const made = html("button", { type: "button", ...attributes }, label);
  made.addEventListener("click", action);
  return made;
}

/**
 * Returns the elements of a drawing that the server made.
 * @param {string} elements
 */
export function drawn(elements) {
  const source = `<svg xmlns="${SVG}">${elements}</svg>`;
  return [...new DOMParser().parseFromString(source, "image/svg+xml").documentElement.children];
}

/**
 * Leaves equal text alone, which a screen reader would announce again.
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  if (byId(id).textContent !== text) {
    byId(id).textContent = text;
  }
}

/**
 * Leaves a field alone while someone is typing in it.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {string} value
 */
export function setValue(field, value) {
  if (field.value !== value && (document.activeElement !== field || !document.hasFocus())) {
    field.value = value;
  }
}

/** @type {(id: string, isEnabled: boolean) => void} */
export const enable = (id, isEnabled) => byId(id).setAttribute("aria-disabled", String(!isEnabled));

/** @type {(id: string, isPressed: boolean) => void} */
export const press = (id, isPressed) => byId(id).setAttribute("aria-pressed", String(isPressed));

/** @type {(id: string, isShown: boolean) => void} */
export const show = (id, isShown) => {
  byId(id).hidden = !isShown;
};

/** @type {(id: string, action: (event: MouseEvent) => void) => void} */
export function onClick(id, action) {
  const target = byId(id);
  target.addEventListener("click", (event) => target.ariaDisabled !== "true" && action(event));
}

/** @type {(blob: Blob, name: string) => void} */
export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} text */
export const sentence = (text) =>
  (/^r\d/.test(text) ? text : capitalised(text)) + (/[.?!]$/.test(text) ? "" : ".");

/** @type {(count: number, one: string, many?: string) => string} */
export const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

/** Returns a function that shows a message as a sentence in an element, or for "" clears that.
 * @param {string} id */
export const reporter = (id) => (/** @type {string} */ text) => setText(id, text && sentence(text));

/** @type {(value: string | number, text: string) => Element} */
export const option = (value, text) => html("option", { value }, text);

/** Lets a button open a hidden file chooser, in which the same file may be chosen twice.
 * @type {(id: string, chooserId: string, action: (file: File) => void) => void} */
export function onFileChosen(id, chooserId, action) {
  const chooser = element(chooserId, HTMLInputElement);
  onClick(id, () => chooser.click());
  chooser.addEventListener("change", () => {
    const file = chooser.files?.[0];
    chooser.value = "";
    if (file) {
      action(file);
    }
  });
}
