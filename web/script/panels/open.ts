// Opening pasted text or a file. The board changes only when the text has been read.
import { element, field, onClick, revealStage, show } from "../dom";
import type { Message, Reading, Source } from "../library/replies";
import { START } from "../model/maze";
import { type Phrase, say, sayOrHide } from "../words/language";
import { openCase, readCase } from "./cases";
import { showPanel } from "./tabs";

const MOST_MEGABYTES = 64;
/** A text area with more than this makes the whole page slow. */
const LONGEST_EDITED = 100_000;
const EXCERPT = 18;

/** A file, until the text area is edited. The library gets its bytes, whatever their encoding. */
let file: File | undefined;
let openEarlier: () => void;

function textOf(blob: Blob): Promise<string> {
  const reader = new FileReader(); // Unlike blob.text(), it heeds a UTF-16 byte-order mark.
  reader.readAsText(blob);
  return new Promise((resolve) => (reader.onloadend = () => resolve(String(reader.result ?? ""))));
}

function showError(phrase?: Phrase, earlierCases = 0): void {
  show("read-error", !!phrase);
  show("read-error-line", false);
  say("read-error-text", phrase ?? (() => ""));
  sayOrHide("open-earlier", earlierCases ? (w) => w.openEarlier(earlierCases) : undefined);
}

/** Quotes the place, and puts the caret there if the text area holds the text. */
function pointAt({ line, column }: Message, text: string): void {
  const lines = text.split(/\r\n|\r|\n/, line);
  const quoted = lines[line - 1];
  if (!quoted) return;
  const at = Math.min(column - 1, quoted.length);
  const mark = Object.assign(document.createElement("mark"), { textContent: quoted[at] ?? " " });
  const before = (at > EXCERPT ? "…" : "") + quoted.slice(Math.max(at - EXCERPT, 0), at);
  element("read-error-line").replaceChildren(
    `${line} | ${before}`,
    mark,
    quoted.slice(at + 1, at + EXCERPT),
  );
  show("read-error-line", true);
  const area = field("text");
  if (!area.value) return;
  const place = lines.join("\n").length - quoted.length + at;
  area.setSelectionRange(place, place);
  area.scrollTop = (line - 3) * parseFloat(getComputedStyle(area).lineHeight);
}

function accept(source: Source, reading: Reading): void {
  const { count, format, maze } = reading;
  openCase(source, 1, reading);
  if (!maze) return;
  // Many programs write 0 for floor and 1 for a wall, the other way round from here.
  const mayBeInverted =
    !source.legend && ["grid", "hdu", "luogu"].includes(format) && !maze.cells.includes(START);
  sayOrHide(
    "read-result",
    (w) =>
      w.opened(source.name, count, format, maze.height, maze.width) +
      (mayBeInverted ? "\n" + w.zeroIsWall : "") +
      (source.legend ? "\n" + w.legendUsed : ""),
  );
  if (!reading.warnings) revealStage();
}

async function read(): Promise<void> {
  const blob = file ?? new File([field("text").value], "");
  sayOrHide("read-result");
  sayOrHide("read-warnings");
  if (blob.size > MOST_MEGABYTES * 1e6) return showError((w) => w.fileTooLarge(MOST_MEGABYTES));
  const bytes = new Uint8Array(await blob.arrayBuffer());
  const source = {
    name: blob.name,
    bytes,
    format: field("format").value,
    legend: field("legend").value.trim(),
  };
  const reading = await readCase(source, 1);
  const { error, warnings, warningCount, count } = reading;
  if (warnings)
    sayOrHide("read-warnings", (w) => w.warnings(warnings, warningCount - warnings.length));
  field("legend").setAttribute("aria-invalid", String(error?.line === 0));
  if (!error) {
    showError(count ? undefined : (w) => w.noMaze);
    return accept(source, reading);
  }
  openEarlier = () => accept(source, reading);
  showError((w) => w.readError(error), count);
  pointAt(error, await textOf(blob));
}

async function take(chosen?: File): Promise<void> {
  if (!chosen) return;
  file = chosen;
  showPanel("open");
  field("text").value = chosen.size > LONGEST_EDITED ? "" : await textOf(chosen);
  await read();
}

async function paste(event: ClipboardEvent): Promise<void> {
  const text = event.clipboardData?.getData("text") ?? "";
  if (text.length <= LONGEST_EDITED) return;
  event.preventDefault();
  await take(new File([text], ""));
}

export function startOpen(): void {
  const area = field("text");
  area.addEventListener("paste", paste);
  area.addEventListener("input", (event) => {
    file = undefined;
    return (event as InputEvent).inputType === "insertFromPaste" && read();
  });
  onClick("read", read);
  onClick("open-earlier", () => openEarlier());
  onClick("choose-file", () => field("file").click());
  field("file").addEventListener("change", () =>
    take(field("file").files?.[0]).finally(() => (field("file").value = "")),
  );
  for (const id of ["format", "legend"])
    field(id).addEventListener("change", () => (file || area.value) && read());
  addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  addEventListener("drop", (event) => {
    const dropped = event.dataTransfer?.files[0];
    if (dropped) event.preventDefault();
    return take(dropped);
  });
}
