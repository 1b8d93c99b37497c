// The maze being edited. An edit makes a new one, so undo only has to keep the old.

export const WALL = 0,
  FLOOR = 1,
  START = 2,
  EXIT = 3,
  RESET = 4;
export const MOST_CELLS = 2048 * 2048;
export const MOST_COST = 255;

export interface Point {
  x: number;
  y: number;
}

export interface Maze {
  width: number;
  height: number;
  /** Row by row, as are the costs. */
  cells: Uint8Array;
  costs: Uint8Array;
}

export interface Brush {
  cell?: number;
  cost?: number;
}

export const indexOf = (maze: Maze, { x, y }: Point): number => y * maze.width + x;
export const hasCosts = (maze: Maze): boolean => maze.costs.some((cost) => cost !== 1);

export function isInside(maze: Maze, { x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x < maze.width && y < maze.height;
}

export function findAll(maze: Maze, cell: number, most: number): Point[] {
  const found: Point[] = [];
  for (
    let i = maze.cells.indexOf(cell);
    i >= 0 && found.length < most;
    i = maze.cells.indexOf(cell, i + 1)
  )
    found.push({ x: i % maze.width, y: Math.floor(i / maze.width) });
  return found;
}

export function rowsOf(maze: Maze, values: Uint8Array): Uint8Array[] {
  return Array.from({ length: maze.height }, (_, y) =>
    values.subarray(y * maze.width, (y + 1) * maze.width),
  );
}

function bareFloor(width: number, height: number): Maze {
  const ones = (): Uint8Array => new Uint8Array(width * height).fill(1);
  return { width, height, cells: ones(), costs: ones() };
}

/** Bare floor, with the start and the exit in opposite corners. */
export function cleared({ width, height }: Maze): Maze {
  const maze = bareFloor(width, height);
  maze.cells[width * height - 1] = EXIT;
  maze.cells[0] = START;
  return maze;
}

export function resized(old: Maze, width: number, height: number): Maze {
  const maze = bareFloor(width, height);
  for (const layer of ["cells", "costs"] as const)
    rowsOf(old, old[layer])
      .slice(0, height)
      .forEach((row, y) => maze[layer].set(row.subarray(0, width), y * width));
  return maze;
}

/** The same maze if nothing changes. A cost alone opens a wall, and keeps any mark. */
export function painted(old: Maze, points: Point[], brush: Brush): Maze {
  const maze = { ...old, cells: old.cells.slice(), costs: old.costs.slice() };
  let changed = false;
  for (const point of points) {
    const i = indexOf(old, point);
    const cell = brush.cell ?? (old.cells[i] === WALL ? FLOOR : old.cells[i]);
    const cost = brush.cost ?? old.costs[i];
    const start = cell === START ? maze.cells.indexOf(START) : -1;
    changed ||= cell !== maze.cells[i] || cost !== maze.costs[i];
    if (start >= 0) maze.cells[start] = FLOOR;
    maze.cells[i] = cell;
    maze.costs[i] = cost;
  }
  return changed ? maze : old;
}

/** The cells after `from`, up to `to`, so that a fast stroke leaves no gaps. */
export function cellsBetween(from: Point, to: Point): Point[] {
  const length = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return Array.from({ length }, (_, i) => ({
    x: Math.round(from.x + ((to.x - from.x) * (i + 1)) / length),
    y: Math.round(from.y + ((to.y - from.y) * (i + 1)) / length),
  }));
}

/** One case, without the count that HDU puts first. */
export function judgeText(maze: Maze): string {
  const rows = rowsOf(maze, maze.cells).map((row) => row.join(" ") + "\n");
  return `${maze.height} ${maze.width}\n${rows.join("")}`;
}
