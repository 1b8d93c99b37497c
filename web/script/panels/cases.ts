// Puts one case of a text on the board, and steps through the others.
import { offerNextTool } from "../board/tools";
import { clamp, element, enable, field, onClick, show } from "../dom";
import { oneAtATime, run } from "../library/jobs";
import type { Reading, Source } from "../library/replies";
import { MOST_CELLS } from "../model/maze";
import { onWork, open, work } from "../model/work";
import { say } from "../words/language";
import { notify } from "./notices";

export const readCase = (source: Source, number: number): Promise<Reading> =>
  run(source.bytes.length, "read", source, number);

/** The rules stay as they are. */
export function openCase(source: Source, number: number, { maze, tooLarge, count }: Reading): void {
  if (tooLarge) notify((w) => w.mapTooLarge(tooLarge.height, tooLarge.width, MOST_CELLS));
  if (!maze) return;
  notify();
  open({ maze, rules: work.rules, cases: { source, number, count } });
  offerNextTool();
}

const openWanted = oneAtATime(async () => {
  const cases = work.cases;
  if (!cases) return;
  const number = clamp(Math.round(+field("case").value), 1, cases.count);
  const reading = await readCase(cases.source, number);
  if (work.cases === cases) openCase(cases.source, number, reading);
});

function step(by: number): Promise<void> {
  field("case").value = String(+field("case").value + by);
  return openWanted();
}

function showCases(): void {
  const { source, number = 1, count = 1 } = work.cases ?? {};
  show("cases", count > 1);
  say("cases-name", (w) => w.casesOf(source?.name ?? ""));
  Object.assign(field("case"), { max: count, value: number });
  element("case-count").textContent = `/ ${count}`;
  enable("previous-case", number > 1);
  enable("next-case", number < count);
}

export function startCases(): void {
  onWork(showCases);
  onClick("previous-case", () => step(-1));
  onClick("next-case", () => step(1));
  field("case").addEventListener("change", openWanted);
}
