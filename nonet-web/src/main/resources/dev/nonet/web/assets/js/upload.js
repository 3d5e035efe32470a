// Prepares files for the server, which reads JPEG and PNG of a limited size, and for the storage.

/** In pixels: of a picture that is sent, and of the copy that is kept with its game. */
const LONGEST_SIDE = 2000;
const LONGEST_SIDE_KEPT = 900;

/** @type {(blob: Blob) => Promise<string>} */
export const dataUrl = (blob) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Error("the file cannot be read"));
    reader.readAsDataURL(blob);
  });

/** Returns null for a file that is no picture, or one that the browser cannot decode.
 * @param {Blob} blob */
const decoded = (blob) =>
  blob.type.startsWith("image/") ? createImageBitmap(blob).catch(() => null) : null;

/** @type {(bitmap: ImageBitmap, longestSide: number, quality: number) => Promise<Blob>} */
function asJpeg(bitmap, longestSide, quality) {
  const scale = Math.min(1, longestSide / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * scale));
  const canvas = new OffscreenCanvas(width, height);
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = "white";
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(bitmap, 0, 0, width, height);
  return canvas.convertToBlob({ type: "image/jpeg", quality });
}

/** Returns a large picture, or one in another format, as a smaller JPEG, and all else as it is.
 * @type {(blob: Blob, mostBytes: number) => Promise<Blob>} */
export async function fitted(blob, mostBytes) {
  const fits = blob.size <= mostBytes && ["image/jpeg", "image/png"].includes(blob.type);
  const bitmap = fits ? null : await decoded(blob);
  if (!bitmap) {
    return blob;
  }
  for (let side = Math.min(LONGEST_SIDE, Math.max(bitmap.width, bitmap.height)); ; side *= 0.8) {
    const smaller = await asJpeg(bitmap, side, 0.92);
    if (smaller.size <= mostBytes) {
      return smaller;
    }
  }
}

/** Returns a small copy of a picture as a URL, or "" if the browser cannot show it.
 * @param {Blob} blob */
export async function preview(blob) {
  const bitmap = await decoded(blob);
  return bitmap ? dataUrl(await asJpeg(bitmap, LONGEST_SIDE_KEPT, 0.6)) : "";
}
