// The one message. It has a place of its own, and lasts until the next move makes it stale.

import { causeOf } from "./api.js";
import { app, on } from "./app.js";
import { byId, onClick, sentence, setText, show } from "./dom.js";

/** @typedef {{label: string, action: () => void}} Offer */

const MILLISECONDS_FOR_NEWS = 10_000;

/** @type {Offer | undefined} */
let offered;
let timer = 0;

/** @type {(text: string, offer?: Offer) => void} */
function tell(text, offer) {
  clearTimeout(timer);
  offered = offer;
  show("notice", true);
  setText("notice-text", text);
  show("notice-action", Boolean(offer));
  setText("notice-action", offer?.label ?? "");
}

export function dismiss() {
  byId("notice").hidden = true;
}

/**
 * Says something that also goes away by itself.
 * @type {(text: string, offer?: Offer) => void}
 */
export function inform(text, offer) {
  tell(text, offer);
  timer = setTimeout(dismiss, MILLISECONDS_FOR_NEWS);
}

/** @type {(causes: string[] | string, offer?: Offer) => void} */
export function warn(causes, offer) {
  tell([causes].flat().map(sentence).join("\n"), offer);
}

/** @param {unknown} failure */
export const warnOf = (failure) => warn(causeOf(failure));

/** Makes a move that changes much, and offers to undo it. Returns whether it changed anything.
 * @type {(move: () => void, news: string) => boolean} */
export function withOfferToUndo(move, news) {
  const { game } = app;
  const last = game.state.done.at(-1);
  move();
  const hasMoved = last !== game.state.done.at(-1);
  if (hasMoved) {
    inform(news, { label: "Undo", action: () => game.undo() });
  }
  return hasMoved;
}

onClick("notice-close", dismiss);
onClick("notice-action", () => {
  dismiss();
  offered?.action();
});

// So an offer to undo can only ever undo the move that made it.
on("move", dismiss);
