// Shows a picture beside what was read from it, until the reader has been checked.

import { announce, app, on } from "./app.js";
import { counted, element, onClick, setText, show } from "./dom.js";

/** The copy that is kept with the game has at most so many pixels a side. */
const LONGEST_SIDE = 900;

const image = element("photo-image", HTMLImageElement);

/**
 * Returns a picture at a size for which there is room, or nothing if the browser cannot show it.
 * @param {Blob} picture
 * @param {number} longestSide
 */
export async function reduced(picture, longestSide = LONGEST_SIDE) {
  try {
    const bitmap = await createImageBitmap(picture);
    const scale = Math.min(1, longestSide / Math.max(bitmap.width, bitmap.height));
    const canvas = document.createElement("canvas");
    [canvas.width, canvas.height] = [
      Math.round(bitmap.width * scale),
      Math.round(bitmap.height * scale),
    ];
    canvas.getContext("2d")?.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
    return canvas.toDataURL("image/jpeg", 0.6);
  } catch {
    return "";
  }
}

onClick("photo-done", () => {
  app.game.note({ photo: "", doubtful: [], isDraft: false });
  announce("move");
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
