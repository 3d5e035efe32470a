// The one message at the foot of the page.

import { byId, onClick, sentence } from "./dom.js";

const MILLISECONDS_FOR_NEWS = 8000;

let action = null;
let timer = 0;

function show(text, offer) {
  clearTimeout(timer);
  action = offer?.action;
  byId("notice").hidden = false;
  byId("notice-text").textContent = text;
  byId("notice-action").hidden = !offer;
  byId("notice-action").textContent = offer?.label ?? "";
}

export function dismiss() {
  byId("notice").hidden = true;
}

/** Says something that goes away by itself. An offer is a `label` and an `action`. */
export function inform(text, offer) {
  show(text, offer);
  timer = setTimeout(dismiss, MILLISECONDS_FOR_NEWS);
}

/** Says something that stays until it is dismissed. */
export function warn(...causes) {
  show(causes.map(sentence).join("\n"));
}

onClick("notice-close", dismiss);
onClick("notice-action", () => {
  dismiss();
  action();
});
