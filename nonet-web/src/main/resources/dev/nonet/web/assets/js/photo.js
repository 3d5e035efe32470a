// Shows a picture beside what was read from it, until the reader has been checked.

import { app, on, setDraft } from "./app.js";
import { counted, element, onClick, setText, show } from "./dom.js";

const image = element("photo-image", HTMLImageElement);

onClick("photo-done", () => {
  app.game.note({ photo: "", doubtful: [] });
  setDraft(false);
});

on("draw", () => {
  const { photo, doubtful } = app.game.state;
  show("photo", photo.startsWith("data:image/"));
  if (photo.startsWith("data:image/") && image.getAttribute("src") !== photo) {
    image.src = photo;
  }
  const doubts = `${counted(doubtful.length, "cell has", "cells have")} a dashed frame, and may be misread. `;
  setText(
    "photo-text",
    `${doubtful.length > 0 ? doubts : ""}Compare the grid with the picture, and correct any digit.`,
  );
});
