// The PDF, and links. A link is `#puzzle=TEXT&title=TEXT`, and takes any text that Nonet reads.

import { LatestTask, post } from "./api.js";
import { app } from "./app.js";
import { byId, counted, download, element, onClick, reporter, setText, show } from "./dom.js";
import { writeDown } from "./session.js";

const dialog = element("share-dialog", HTMLDialogElement);
const withWork = element("share-work", HTMLInputElement);

const report = reporter("share-state");

const printing = new LatestTask(byId("pdf"), (cause) =>
  report(`no PDF: ${cause.replace(/^line 1: /, "")}`),
);
const linking = new LatestTask(byId("share-heading"), report);

/** @param {AbortSignal} signal */
async function print(signal) {
  const response = await post("/api/print", { puzzle: (await writeDown(signal)).record }, signal);
  download(await response.blob(), "sudoku.pdf");
  report(
    response.headers.get("Nonet-Warning")?.split(", ").map(decodeURIComponent).join("; ") ?? "",
  );
}

/**
 * Both links are made before they are asked for, since Safari copies only within the click.
 * @param {AbortSignal} signal
 */
async function makeLinks(signal) {
  const [own, pad] = ["link-text", "pad-text"].map((id) => element(id, HTMLInputElement));
  own.value = "";
  pad.value = "";
  const { title, author, prose } = app.game.state;
  const written = await writeDown(signal, { withWork: withWork.checked, shared: true });
  const puzzle = withWork.checked ? written.record : written.text;
  const keys = Object.entries(
    withWork.checked ? { puzzle } : { puzzle, title, author, prose },
  ).filter(([, value]) => value);
  own.value = `${location.origin}/#${new URLSearchParams(keys)}`;
  pad.value = written.sudokupad ?? "";
  pad.placeholder = written.problem ?? "";
}

for (const name of ["link", "pad"]) {
  onClick(`${name}-copy`, () => {
    const field = element(`${name}-text`, HTMLInputElement);
    field.select();
    // Browsers keep the clipboard from a page that another machine serves without HTTPS.
    const copying = field.value ? navigator.clipboard?.writeText(field.value) : undefined;
    (copying ?? Promise.reject()).then(
      () => report("the link is copied"),
      () =>
        report(
          field.value ? "the link is selected: copy it from the field" : "there is no such link",
        ),
    );
  });
}

onClick("share", () => {
  const entries = app.game.entered.length;
  withWork.checked = false;
  show("share-work-label", entries > 0 || app.game.position.marks.length > 0);
  setText("share-work-text", `With my ${counted(entries, "entry", "entries")} and candidates`);
  report("");
  dialog.showModal();
  linking.run(makeLinks);
});
withWork.addEventListener("change", () => linking.run(makeLinks));
onClick("pdf", () => printing.run(print));
