// Mouse and touch on a board: one pointer paints or pans, and two pinch.
import { isInside, type Point } from "../model/maze";
import { work } from "../model/work";
import { boards, repaint, showCursor, view, zoom } from "./board";
import { isMoving, Stroke } from "./tools";

/** Below this, a plain wheel zooms. Above it the maze is all in sight, so the page scrolls. */
const SMALL_CELL = 20;

const pressed = new Map<number, Point>();
let stroke: Stroke | undefined;

function spotOf(event: MouseEvent): Point {
  const box = (event.currentTarget as Element).getBoundingClientRect();
  return { x: event.clientX - box.left, y: event.clientY - box.top };
}

function press(event: PointerEvent): void {
  (event.currentTarget as Element).setPointerCapture(event.pointerId);
  pressed.set(event.pointerId, spotOf(event));
  stroke?.cancel();
  const paints = pressed.size === 1 && event.button === 0 && !isMoving();
  stroke = paints ? new Stroke(view.cellAt(spotOf(event))) : undefined;
}

function drag(from: Point, to: Point, other?: Point): void {
  if (other) {
    const gap = (spot: Point): number =>
      Math.max(Math.hypot(spot.x - other.x, spot.y - other.y), 1);
    view.zoomBy(gap(to) / gap(from), { x: (from.x + other.x) / 2, y: (from.y + other.y) / 2 });
  }
  view.pan((to.x - from.x) / pressed.size, (to.y - from.y) / pressed.size);
  repaint();
}

function move(event: PointerEvent): void {
  const [from, to] = [pressed.get(event.pointerId), spotOf(event)];
  const cell = view.cellAt(to);
  const hovers = event.pointerType === "mouse" && !isMoving() && isInside(work.maze, cell);
  showCursor(hovers ? cell : undefined);
  if (!from) return;
  pressed.set(event.pointerId, to);
  if (stroke) stroke.extendTo(cell);
  else
    drag(
      from,
      to,
      [...pressed.values()].find((spot) => spot !== to),
    );
}

function release(event: PointerEvent): void {
  pressed.delete(event.pointerId);
  stroke?.finish();
  stroke = undefined;
}

function turnWheel(event: WheelEvent): void {
  if (!event.ctrlKey && view.isFitted && view.cell >= SMALL_CELL) return;
  event.preventDefault();
  const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 33;
  zoom(2 ** (-pixels / 250), spotOf(event));
}

export function startPointer(): void {
  for (const canvas of boards) {
    canvas.addEventListener("pointerdown", press);
    canvas.addEventListener("pointermove", move);
    canvas.addEventListener("pointerup", release);
    canvas.addEventListener("pointercancel", release);
    canvas.addEventListener("pointerleave", () => showCursor());
    canvas.addEventListener("wheel", turnWheel, { passive: false });
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  }
}
