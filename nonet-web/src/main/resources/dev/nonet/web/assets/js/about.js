// The title, the author and the setter's words: shown in play, and edited in setting.

import { app, on } from "./app.js";
import { byId, element, setText, setValue, show } from "./dom.js";

const FIELDS = {
  title: element("title-field", HTMLInputElement),
  author: element("author-field", HTMLInputElement),
  prose: element("prose-field", HTMLTextAreaElement),
};

for (const [name, field] of Object.entries(FIELDS)) {
  field.addEventListener("input", () => app.game.note({ [name]: field.value }));
}

on("draw", () => {
  const { state, puzzle } = app.game;
  const title = state.title || puzzle.title;
  setText("title", title);
  byId("title").title = title;
  document.title = `${title} – Nonet`;
  setText("author", state.author && `by ${state.author}`);
  setText("prose-text", state.prose);
  show("prose", Boolean(state.prose));
  setValue(FIELDS.title, state.title);
  setValue(FIELDS.author, state.author);
  setValue(FIELDS.prose, state.prose);
});
