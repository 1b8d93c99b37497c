// Links in the address bar, and the buttons that copy or save the maze.
import { onClick } from "../dom";
import { run } from "../library/jobs";
import { BrokenLink, MOST_LINK_CELLS, parseLink, writeLink } from "../model/link";
import { EXIT, findAll, hasCosts, judgeText, START } from "../model/maze";
import { changedRules } from "../model/rules";
import { onWork, open, work } from "../model/work";
import { copy, save } from "./export";
import { notify, toast } from "./notices";

/** Browsers limit how often the address may change. */
const ADDRESS_DELAY = 300;

const addressWith = (link?: string): string =>
  location.href.split("#")[0] + (link ? "#" + link : "");

/** A broken link leaves the board as it is. */
export function openAddress(address: string): void {
  const link = new URL(address).hash.slice(1);
  if (!link) return;
  try {
    const { maze, rules, unknown } = parseLink(link);
    open({ maze, rules });
    notify(unknown ? (w) => w.linkUnknown(unknown) : undefined);
  } catch (error) {
    if (!(error instanceof BrokenLink)) throw error;
    notify((w) => w.brokenLink(error.phrase(w)));
  }
}

/** From now on the address follows the board, so that a reload loses nothing. */
export function followWork(): void {
  let addressTimer = 0;
  onWork(() => {
    clearTimeout(addressTimer);
    addressTimer = setTimeout(
      () => history.replaceState(null, "", addressWith(writeLink(work.maze, work.rules))),
      ADDRESS_DELAY,
    );
  });
}

async function copyLink(): Promise<void> {
  const link = writeLink(work.maze, work.rules);
  if (link) await copy(addressWith(link), (w) => w.linkCopied);
  else toast((w) => w.linkTooLarge(MOST_LINK_CELLS));
}

function copyInput(firstLine: string): Promise<void> {
  const { maze, rules } = work;
  const losesRules = hasCosts(maze) || changedRules(rules).length > 0;
  const hasOddMarks = [START, EXIT].some((mark) => findAll(maze, mark, 2).length !== 1);
  return copy(firstLine + judgeText(maze), (w) => w.inputCopied(losesRules, hasOddMarks));
}

async function saveSvg(): Promise<void> {
  const { maze, rules } = work;
  if (!maze.cells.includes(START)) return toast((w) => w.noStart);
  save("maze.svg", "image/svg+xml", (await run(maze.cells.length, "draw", maze, rules)).svg);
}

export function startShare(): void {
  addEventListener("hashchange", ({ newURL }) => openAddress(newURL));
  onClick("copy-link", copyLink);
  onClick("copy-hdu", () => copyInput("1\n"));
  onClick("copy-luogu", () => copyInput(""));
  onClick("save-svg", saveSvg);
}
