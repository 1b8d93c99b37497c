// What the visitor has on the board, and its history for undo.
import type { Source } from "../library/replies";
import type { ExampleName } from "./examples";
import type { Maze } from "./maze";
import type { Rules } from "./rules";

export interface Work {
  maze: Maze;
  rules: Rules;
  /** Until its maze is edited. */
  example?: ExampleName;
  /** The text that the maze came from. */
  cases?: { source: Source; number: number; count: number };
  /** The same through edits, and new for each maze that is opened. */
  opening: symbol;
}

const MOST_UNDOS = 500;
const MOST_KEPT_CELLS = 64_000_000;
const past: Work[] = [];
const listeners: (() => unknown)[] = [];
let future: Work[] = [];
let lastGesture: symbol | undefined;

export let work: Work;

export const canUndo = (): boolean => past.length > 0;
export const canRedo = (): boolean => future.length > 0;

export function onWork(listener: () => unknown): void {
  listeners.push(listener);
}

function become(next: Work, gesture?: symbol): void {
  work = next;
  lastGesture = gesture;
  for (const listener of listeners) listener();
}

function remember(): void {
  past.push(work);
  future = [];
  const keptCells = (): number => past.reduce((sum, old) => sum + old.maze.cells.length, 0);
  while (past.length > MOST_UNDOS || keptCells() > MOST_KEPT_CELLS) past.shift();
}

export function open(next: Omit<Work, "opening">): void {
  if (work) remember();
  become({ ...next, opening: Symbol() });
}

/** Changes in a row with one `gesture`, such as a stroke, are undone together. */
export function edit(
  { maze = work.maze, rules = work.rules }: Partial<Work>,
  gesture = Symbol(),
): void {
  if (maze === work.maze && rules === work.rules) return;
  if (gesture !== lastGesture) remember();
  become({ ...work, maze, rules, example: maze === work.maze ? work.example : undefined }, gesture);
}

function travel(from: Work[], to: Work[]): void {
  const next = from.pop();
  if (!next) return;
  to.push(work);
  become(next);
}

export const undo = (): void => travel(past, future);
export const redo = (): void => travel(future, past);

/** Takes back a gesture that turned out to be something else, such as the start of a pinch. */
export function retract(gesture: symbol): void {
  if (gesture === lastGesture) travel(past, []);
}
