// The route, coloured by the time left, and the walker on it.
import { NO_TIMER, type Stop } from "../library/replies";
import type { Point } from "../model/maze";
import { colours, css, timerColour, timerShare } from "./palette";
import type { Pen } from "./pen";

export interface Walk {
  route: Stop[];
  fullTimer: number;
  /** How many moves have been made, perhaps in part. */
  position: number;
  /** A timer as a short text. */
  amount: (units: number) => string;
}

interface Move {
  from: Point;
  to: Point;
  heading: Point;
}

const lineWidth = (pen: Pen): number => Math.max(0.15 * pen.cell, 3.5);
const along = (at: Point, way: Point, length: number): Point => ({
  x: at.x + way.x * length,
  y: at.y + way.y * length,
});
const rightOf = (way: Point): Point => ({ x: -way.y, y: way.x });
const partWay = ({ from, to }: Move, part: number): Point =>
  along(from, { x: to.x - from.x, y: to.y - from.y }, part);

/** A move that is also made the other way keeps to its right, so that both show. */
function moveTo(pen: Pen, route: Stop[], step: number): Move {
  const [from, to] = [route[step - 1], route[step]];
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const heading = { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
  const inLane = (cell: Point): Point =>
    along(pen.spot(cell), rightOf(heading), to.retraced ? 0.9 * lineWidth(pen) : 0);
  return { from: inLane(from), to: inLane(to), heading };
}

/** Makes two moves meet: where their lanes cross, if they turn. */
function join(before: Move, after: Move): void {
  const turn = before.heading.x * after.heading.y - before.heading.y * after.heading.x;
  if (Math.abs(turn) < 0.1) return;
  const gap = { x: after.from.x - before.to.x, y: after.from.y - before.to.y };
  before.to = after.from = along(
    before.to,
    before.heading,
    (gap.x * after.heading.y - gap.y * after.heading.x) / turn,
  );
}

function movesOf(pen: Pen, route: Stop[]): Move[] {
  const moves = route.slice(1).map((_, i) => moveTo(pen, route, i + 1));
  for (let i = 1; i < moves.length; i++) join(moves[i - 1], moves[i]);
  return moves;
}

/** Adds a move to the canvas's path, from where the one before it ended. */
function traceMove(pen: Pen, moves: Move[], i: number, part: number): void {
  if (!pen.isInSight(moves[i].to)) return;
  const [first, end] = [moves[i - 1]?.to ?? moves[i].from, partWay(moves[i], part)];
  pen.context.moveTo(first.x, first.y);
  pen.context.lineTo(moves[i].from.x, moves[i].from.y);
  pen.context.lineTo(end.x, end.y);
}

function strokeMoves(
  pen: Pen,
  moves: Move[],
  from: number,
  position: number,
  colour: number,
  width: number,
): void {
  pen.context.beginPath();
  for (let i = from; i < position; i++) traceMove(pen, moves, i, Math.min(position - i, 1));
  pen.stroke(colour, width);
}

function paintArrow(pen: Pen, move: Move, colour: number): void {
  const size = 0.42 * lineWidth(pen);
  const middle = partWay(move, 0.5);
  const back = along(middle, move.heading, -size);
  const right = rightOf(move.heading);
  pen.context.beginPath();
  for (const { x, y } of [
    along(middle, move.heading, size),
    along(back, right, size),
    along(back, right, -size),
  ])
    pen.context.lineTo(x, y);
  pen.context.fillStyle = css(colour);
  pen.context.fill();
}

/** In the top left corner, or for a second visit the opposite one, unless the route runs there. */
function paintTimeLeft(pen: Pen, route: Stop[], step: number, text: string): void {
  const stop = route[step];
  const first = stop.revisits ? 1 : -1;
  const isFree = ([x, y]: number[]): boolean =>
    [route[step - 1], route[step + 1]].every(
      (next) => next?.x !== stop.x + x || next.y !== stop.y + y,
    );
  const [x, y] = [
    [first, first],
    [-first, first],
  ].find(isFree) ?? [first, -first];
  const at = pen.spot(stop, x * (text.length > 1 ? 0.28 : 0.35), y * 0.36);
  pen.label(at, text, Math.max(0.21 * pen.cell, 10), colours.ink, 0.42 * pen.cell);
}

/** Thin and dotted: the part not walked yet, or a route that needs a longer timer. */
export function paintFaintRoute(pen: Pen, route: Stop[]): void {
  pen.context.setLineDash([0.5, pen.hasShapes ? 5 : 3.5]);
  strokeMoves(pen, movesOf(pen, route), 0, route.length - 1, colours.wall, 2);
  pen.context.setLineDash([]);
}

export function paintRoute(pen: Pen, { route, fullTimer, position, amount }: Walk): void {
  const moves = movesOf(pen, route);
  const share = (move: number): number => timerShare(route[move + 1].onArrival, fullTimer);
  if (position < moves.length) paintFaintRoute(pen, route);
  strokeMoves(pen, moves, 0, position, colours.ink, lineWidth(pen) + 2);
  for (let from = 0, to = 1; from < position; from = to++) {
    const colour = timerColour(share(from));
    while (to < position && timerColour(share(to)) === colour) to++;
    strokeMoves(pen, moves, from, Math.min(to, position), colour, lineWidth(pen));
  }
  if (!pen.hasNumbers) return;
  route.slice(0, Math.floor(position) + 1).forEach((stop, step) => {
    if (!pen.isInSight(pen.spot(stop))) return;
    if (step > 0)
      paintArrow(pen, moves[step - 1], share(step - 1) > 0.6 ? colours.ink : colours.paper);
    if (fullTimer !== NO_TIMER) paintTimeLeft(pen, route, step, amount(stop.onArrival));
  });
}

/** A dial that empties with the timer. */
export function paintWalker(pen: Pen, { route, fullTimer, position, amount }: Walk): void {
  const step = Math.floor(position);
  const [stop, next, part] = [route[step], route[step + 1], position - step];
  if (!next) return;
  const at = pen.spot(stop, (next.x - stop.x) * part, (next.y - stop.y) * part);
  const radius = Math.max(0.3 * pen.cell, 12);
  const share = timerShare(stop.onLeaving + (next.onArrival - stop.onLeaving) * part, fullTimer);
  pen.fill(at, "disc", radius + 1.5, colours.ink);
  pen.fill(at, "disc", radius, colours.paper);
  if (fullTimer === NO_TIMER) return pen.fill(at, "disc", 0.6 * radius, timerColour(share));
  pen.context.beginPath();
  pen.context.arc(at.x, at.y, 0.84 * radius, -Math.PI / 2, (2 * share - 0.5) * Math.PI);
  pen.stroke(timerColour(share), 0.26 * radius);
  pen.label(at, amount(stop.onLeaving), radius, colours.ink, 1.3 * radius);
}
