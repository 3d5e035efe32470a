// The PDF, and links. A link is `#puzzle=TEXT&title=TEXT`, and takes any text that Nonet reads.

import { Errand, post } from "./api.js";
import { app } from "./app.js";
import { byId, html, onClick } from "./dom.js";
import { inform, warn } from "./notice.js";
import { read } from "./open.js";
import { begin, writeDown } from "./session.js";

const printing = new Errand(byId("pdf"), (cause) =>
  warn(`no PDF: ${cause.replace(/^line 1: /, "")}`),
);
const linking = new Errand(byId("link"), warn);

async function download(signal) {
  const response = await post("/api/print", { puzzle: (await writeDown(signal)).record }, signal);
  const href = URL.createObjectURL(await response.blob());
  html("a", { href, download: "sudoku.pdf" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  const warnings = response.headers.get("Nonet-Warning");
  if (warnings) {
    warn(...warnings.split(", ").map(decodeURIComponent));
  }
}

async function copyLink(signal) {
  const { title } = app.game.state;
  const keys = {
    puzzle: (await writeDown(signal)).text,
    ...(title && { title }),
  };
  const link = `${location.origin}/#${new URLSearchParams(keys)}`;
  try {
    await navigator.clipboard.writeText(link);
    inform("The link is copied.");
  } catch {
    // Browsers keep the clipboard from a page that another machine serves without HTTPS.
    byId("link-text").value = link;
    byId("link-dialog").showModal();
    byId("link-text").select();
  }
}

/** Opens the puzzle in the page's address, if there is one, and unless it is in play already. */
export async function followLink() {
  const keys = new URLSearchParams(location.hash.slice(1));
  if (!keys.has("puzzle")) {
    return;
  }
  // From here on, a reload must bring back the game and not start it afresh.
  history.replaceState(null, "", location.pathname);
  const [record] = (await read(new Blob([keys.get("puzzle")]))).records;
  if (record.problem) {
    throw new Error(`the link holds no puzzle: ${record.problem}`);
  }
  const hasWork = record.entries.some(Boolean) || record.marks.length > 0;
  if (hasWork || !app.game || record.puzzle !== (await writeDown()).text) {
    await begin({ ...record, title: keys.get("title") ?? record.title });
  }
}

onClick("pdf", () => printing.run(download));
onClick("link", () => linking.run(copyLink));
