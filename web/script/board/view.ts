// Which part of a maze a canvas shows. Lengths are in CSS pixels.
import { clamp } from "../dom";
import type { Point } from "../model/maze";

const MARGIN = 10;
const LARGEST_FITTED_CELL = 84;
const LARGEST_CELL = 140;

export interface Size {
  width: number;
  height: number;
}

export class View {
  /** The side of a cell, and where the maze's top left corner is. */
  cell = 1;
  left = 0;
  top = 0;
  canvas: Size = { width: 0, height: 0 };
  private maze: Size = { width: 1, height: 1 };
  private zoom = 1;
  /** The part of the maze, from 0 to 1 each way, that is in the middle. */
  private middle: Point = { x: 0.5, y: 0.5 };

  get isFitted(): boolean {
    return this.zoom === 1;
  }

  get canZoomIn(): boolean {
    return this.cell < LARGEST_CELL - 1;
  }

  setSizes(canvas: Size, maze: Size): void {
    this.canvas = canvas;
    this.maze = maze;
    this.place();
  }

  fit(): void {
    this.zoom = 1;
    this.place();
  }

  pan(dx: number, dy: number): void {
    this.middle.x -= dx / (this.cell * this.maze.width);
    this.middle.y -= dy / (this.cell * this.maze.height);
    this.place();
  }

  /** What is at `fixed` stays there. */
  zoomBy(
    factor: number,
    fixed: Point = { x: this.canvas.width / 2, y: this.canvas.height / 2 },
  ): void {
    const held = { x: (fixed.x - this.left) / this.cell, y: (fixed.y - this.top) / this.cell };
    this.zoom *= factor;
    this.place();
    this.pan(fixed.x - this.left - held.x * this.cell, fixed.y - this.top - held.y * this.cell);
  }

  /** Pans as little as will bring a cell and its neighbours into sight. */
  reveal(cell: Point): void {
    const { x, y } = this.centreOf(cell);
    const [edgeX, edgeY] = [this.canvas.width, this.canvas.height].map((side) =>
      Math.min(2 * this.cell + MARGIN, side / 2),
    );
    this.pan(
      clamp(x, edgeX, this.canvas.width - edgeX) - x,
      clamp(y, edgeY, this.canvas.height - edgeY) - y,
    );
  }

  cellAt({ x, y }: Point): Point {
    return {
      x: Math.floor((x - this.left) / this.cell),
      y: Math.floor((y - this.top) / this.cell),
    };
  }

  centreOf({ x, y }: Point): Point {
    return { x: this.left + (x + 0.5) * this.cell, y: this.top + (y + 0.5) * this.cell };
  }

  /** The first cell in sight, and the one past the last. */
  visible(): [Point, Point] {
    const first = this.cellAt({ x: 0, y: 0 });
    const last = this.cellAt({ x: this.canvas.width, y: this.canvas.height });
    return [
      { x: Math.max(first.x, 0), y: Math.max(first.y, 0) },
      { x: Math.min(last.x + 1, this.maze.width), y: Math.min(last.y + 1, this.maze.height) },
    ];
  }

  private place(): void {
    const room = (side: keyof Size): number => Math.max(this.canvas[side] - 2 * MARGIN, 1);
    let fitted = Math.min(
      room("width") / this.maze.width,
      room("height") / this.maze.height,
      LARGEST_FITTED_CELL,
    );
    if (fitted > 8) fitted = Math.floor(fitted); // Whole pixels keep the grid sharp.
    this.zoom = this.zoom < 1.01 ? 1 : Math.min(this.zoom, LARGEST_CELL / fitted);
    this.cell = fitted * this.zoom;
    const corner = (axis: keyof Point, side: keyof Size): number => {
      const length = this.cell * this.maze[side];
      const reach = Math.min(room(side) / length / 2, 0.5);
      this.middle[axis] = clamp(this.middle[axis], reach, 1 - reach);
      return Math.round(this.canvas[side] / 2 - this.middle[axis] * length);
    };
    this.left = corner("x", "width");
    this.top = corner("y", "height");
  }
}
