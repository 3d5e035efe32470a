// Small helpers for the document. Text only ever becomes text, never markup.

const SVG = "http://www.w3.org/2000/svg";

export const byId = (id) => document.getElementById(id);

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    node.setAttribute(name, value);
  }
  node.append(...children);
  return node;
}

export const html = (tag, attributes = {}, ...children) =>
  filled(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS(SVG, tag), attributes, children);

/** Returns the elements of a drawing that the server made. */
export function drawn(elements) {
  const source = `<svg xmlns="${SVG}">${elements}</svg>`;
  return [...new DOMParser().parseFromString(source, "image/svg+xml").documentElement.children];
}

/** Leaves equal text alone, which a screen reader would announce again. */
export function setText(id, text) {
  if (byId(id).textContent !== text) {
    byId(id).textContent = text;
  }
}

export function enable(id, isEnabled) {
  byId(id).setAttribute("aria-disabled", !isEnabled);
}

export function onClick(id, action) {
  const button = byId(id);
  button.addEventListener("click", () => button.ariaDisabled !== "true" && action());
}

/** Fills a `details` element with a step's proof, or hides it. */
export function showProof(id, lines = []) {
  byId(id).hidden = lines.length === 0;
  byId(id).querySelector("pre").textContent = lines.join("\n");
}

export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const sentence = (text) => capitalised(text) + (/[.?]$/.test(text) ? "" : ".");
