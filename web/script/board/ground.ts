// Walls, floor, costs and marks.
import { EXIT, findAll, indexOf, type Maze, type Point, RESET, START, WALL } from "../model/maze";
import { colours, costColour, css, paler } from "./palette";
import type { Pen, Shape } from "./pen";

/** A colour for an open cell in place of its own, by the cell's index. */
export type Tint = (index: number) => number | undefined;

const MOST_MARKS_FROM_AFAR = 4000;
const samples = document.createElement("canvas");

const toPixel = (rgb: number): number =>
  0xff000000 | ((rgb & 0xff) << 16) | (rgb & 0xff00) | (rgb >> 16);

/** Dark walls would hide a thin route. */
const wallColour = (pen: Pen): number => (pen.hasShapes ? colours.wall : colours["faint-wall"]);

/** A pixel for each cell in sight, or fewer from afar, stretched: a city costs only a screenful. */
function paintCells(pen: Pen, maze: Maze, tint?: Tint): void {
  const [first, end] = pen.view.visible();
  const [columns, rows] = [end.x - first.x, end.y - first.y];
  if (columns < 1 || rows < 1) return;
  const stride = Math.ceil(0.5 / (pen.cell * devicePixelRatio));
  const image = new ImageData(Math.ceil(columns / stride), Math.ceil(rows / stride));
  const pixels = new Uint32Array(image.data.buffer);
  const grounds = Array.from({ length: 256 }, (_, cost) =>
    cost > 1 ? costColour(cost) : colours.floor,
  );
  const [wall, reset] = [wallColour(pen), pen.hasShapes ? undefined : colours.reset];
  for (let y = first.y, next = 0; y < end.y; y += stride)
    for (let i = y * maze.width + first.x; i < y * maze.width + end.x; i += stride) {
      const own = maze.cells[i] === WALL ? wall : maze.cells[i] === RESET ? reset : undefined;
      pixels[next++] = toPixel(own ?? tint?.(i) ?? grounds[maze.costs[i]]);
    }
  Object.assign(samples, { width: image.width, height: image.height });
  samples.getContext("2d")?.putImageData(image, 0, 0);
  const corner = pen.spot(first, -0.5, -0.5);
  pen.context.imageSmoothingEnabled = pen.cell < 2;
  pen.context.drawImage(samples, corner.x, corner.y, columns * pen.cell, rows * pen.cell);
}

function paintGrid(pen: Pen): void {
  const [first, end] = pen.view.visible();
  const [from, to] = [pen.spot(first, -0.5, -0.5), pen.spot(end, -0.5, -0.5)];
  pen.context.fillStyle = "rgba(128, 128, 128, 0.2)";
  for (let x = from.x + pen.cell; x < to.x - 1; x += pen.cell)
    pen.context.fillRect(Math.round(x), from.y, 1, to.y - from.y);
  for (let y = from.y + pen.cell; y < to.y - 1; y += pen.cell)
    pen.context.fillRect(from.x, Math.round(y), to.x - from.x, 1);
}

/** From afar a cell is too small to see, so while resets are few they are drawn larger. */
function paintFewResets(pen: Pen, maze: Maze): void {
  const resets = findAll(maze, RESET, MOST_MARKS_FROM_AFAR);
  if (resets.length === MOST_MARKS_FROM_AFAR) return;
  const side = resets.length < 200 ? 5 : 2;
  pen.context.fillStyle = css(resets.length < 200 ? colours.reset : paler(colours.reset));
  for (const { x, y } of resets.map((cell) => pen.spot(cell)))
    pen.context.fillRect(x - side / 2, y - side / 2, side, side);
}

export function paintGround(pen: Pen, maze: Maze, tint?: Tint): void {
  pen.context.beginPath();
  pen.context.rect(pen.view.left, pen.view.top, maze.width * pen.cell, maze.height * pen.cell);
  pen.stroke(wallColour(pen), 6);
  paintCells(pen, maze, tint);
  if (pen.hasShapes) paintGrid(pen);
  if (pen.cell < 2) paintFewResets(pen, maze);
  if (!pen.hasNumbers) return;
  pen.eachCell((cell) => {
    const i = indexOf(maze, cell);
    if (maze.costs[i] > 1 && maze.cells[i] !== WALL)
      pen.label(
        pen.spot(cell, -0.23, 0.35),
        `×${maze.costs[i]}`,
        Math.max(0.19 * pen.cell, 9),
        colours.wall,
        0.48 * pen.cell,
      );
  });
}

/** A dot in each, so that colour is not the only cue. */
export function paintReachable(pen: Pen, maze: Maze, reachable: Uint8Array): void {
  if (!pen.hasShapes) return;
  pen.eachCell(
    (cell) =>
      reachable[indexOf(maze, cell)] &&
      pen.fill(pen.spot(cell), "disc", 0.07 * pen.cell + 0.5, colours.exit),
  );
}

export function paintMark(
  pen: Pen,
  at: Point,
  mark: number,
  radius: number,
  isHollow = false,
): void {
  const looks: Record<number, [Shape, number, number, string]> = {
    [START]: ["disc", 1, colours.ink, "S"],
    [EXIT]: ["square", 0.9, colours.exit, "E"],
    [RESET]: ["diamond", 1.2, colours.reset, "R"],
  };
  const [shape, scale, colour, letter] = looks[mark];
  pen.fill(at, shape, radius * scale + 1.5, isHollow ? colour : colours.paper);
  pen.fill(at, shape, radius * scale, isHollow ? colours.paper : colour);
  if (radius >= 6) pen.label(at, letter, 1.2 * radius, isHollow ? colour : colours.paper, radius);
}

/** Resets are hollow unless they are among `usedResets`. A mark makes way for a number. */
export function paintMarks(
  pen: Pen,
  maze: Maze,
  usedResets: Set<number>,
  hasNumber?: (index: number) => boolean,
): void {
  if (!pen.hasShapes) {
    for (const mark of [EXIT, START])
      for (const cell of findAll(maze, mark, MOST_MARKS_FROM_AFAR))
        paintMark(pen, pen.spot(cell), mark, 9);
    return;
  }
  pen.eachCell((cell) => {
    const i = indexOf(maze, cell);
    if (maze.cells[i] < START) return;
    const isHollow = maze.cells[i] === RESET && !usedResets.has(i);
    if (hasNumber?.(i) && pen.hasNumbers)
      paintMark(pen, pen.spot(cell, -0.28, -0.28), maze.cells[i], 0.16 * pen.cell);
    else
      paintMark(
        pen,
        pen.spot(cell),
        maze.cells[i],
        Math.max(0.25 * pen.cell, Math.min(0.36 * pen.cell, 8)),
        isHollow,
      );
  });
}
