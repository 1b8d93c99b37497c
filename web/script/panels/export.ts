// Handing text to the visitor, by the clipboard or as a file.
import type { Phrase } from "../words/language";
import { toast } from "./notices";

/** Pages from a school's plain http server have no navigator.clipboard. */
function copyBySelection(text: string): boolean {
  const focused = document.activeElement as HTMLElement;
  const area = Object.assign(document.createElement("textarea"), {
    value: text,
    className: "unseen",
  });
  focused.after(area);
  area.select();
  const isCopied = document.execCommand("copy");
  area.remove();
  focused.focus();
  return isCopied;
}

export async function copy(text: string, done: Phrase): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(done);
  } catch {
    toast(copyBySelection(text) ? done : (w) => w.notCopied);
  }
}

export function save(name: string, type: string, contents: BlobPart): void {
  const href = URL.createObjectURL(new Blob([contents], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
