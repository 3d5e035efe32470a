// Makes a picture fit for the server, which reads JPEG and PNG of a limited size.

const LONGEST_SIDE = 2000;

/**
 * Returns a large picture, or one in another format, as a smaller JPEG, and all else as it is.
 * @param {Blob} blob
 * @param {number} mostBytes
 * @returns {Promise<Blob>}
 */
export async function fitted(blob, mostBytes) {
  const fits = blob.size <= mostBytes && ["image/jpeg", "image/png"].includes(blob.type);
  if (fits || !blob.type.startsWith("image/")) {
    return blob;
  }
  // Of a picture that the browser cannot decode, the server names the fault.
  const bitmap = await createImageBitmap(blob).catch(() => null);
  if (!bitmap) {
    return blob;
  }
  const longest = Math.max(bitmap.width, bitmap.height);
  for (let scale = Math.min(1, LONGEST_SIDE / longest); ; scale *= 0.8) {
    const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * scale));
    const canvas = new OffscreenCanvas(width, height);
    const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.fillStyle = "white";
    pen.fillRect(0, 0, width, height);
    pen.imageSmoothingQuality = "high";
    pen.drawImage(bitmap, 0, 0, width, height);
    const smaller = await canvas.convertToBlob({ type: "image/jpeg", quality: 0.92 });
    if (smaller.size <= mostBytes) {
      return smaller;
    }
  }
}
