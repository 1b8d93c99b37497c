// Shapes and labels on a canvas, placed by cell.
import type { Point } from "../model/maze";
import { colours, css } from "./palette";
import type { View } from "./view";

/** The pixels that a cell needs for a grid and marks of its own size, and for numbers. */
const CELL_FOR_SHAPES = 12,
  CELL_FOR_NUMBERS = 22;

export type Shape = "disc" | "square" | "diamond";

export class Pen {
  readonly cell: number;
  readonly hasShapes: boolean;
  readonly hasNumbers: boolean;

  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly view: View,
  ) {
    this.cell = view.cell;
    this.hasShapes = view.cell >= CELL_FOR_SHAPES;
    this.hasNumbers = view.cell >= CELL_FOR_NUMBERS;
    Object.assign(context, { lineCap: "round", lineJoin: "round", textAlign: "center" });
  }

  /** The spot that lies so many cells right of and below a cell's centre. */
  spot(cell: Point, right = 0, down = 0): Point {
    return this.view.centreOf({ x: cell.x + right, y: cell.y + down });
  }

  isInSight({ x, y }: Point): boolean {
    const { width, height } = this.view.canvas;
    const edge = 2 * this.cell + 12;
    return x > -edge && y > -edge && x < width + edge && y < height + edge;
  }

  eachCell(visit: (cell: Point) => void): void {
    const [first, end] = this.view.visible();
    for (let y = first.y; y < end.y; y++) for (let x = first.x; x < end.x; x++) visit({ x, y });
  }

  fill(at: Point, shape: Shape, radius: number, colour: number): void {
    this.trace(at, shape, radius);
    this.context.fillStyle = css(colour);
    this.context.fill();
  }

  outline(at: Point, shape: Shape, radius: number, colour: number, width: number): void {
    this.trace(at, shape, radius);
    this.stroke(colour, width);
  }

  stroke(colour: number, width: number): void {
    this.context.strokeStyle = css(colour);
    this.context.lineWidth = width;
    this.context.stroke();
  }

  /** Centred, and smaller where it would be wider than `room`. */
  label(at: Point, text: string, size: number, colour = colours.ink, room = this.cell * 0.8): void {
    const fitted = Math.min(size, room / (0.54 * text.length));
    this.context.font = `bold ${fitted.toFixed(1)}px Arial, sans-serif`;
    this.context.fillStyle = css(colour);
    this.context.fillText(text, at.x, at.y + 0.36 * fitted, room);
  }

  private trace({ x, y }: Point, shape: Shape, radius: number): void {
    const context = this.context;
    context.beginPath();
    if (shape === "disc") context.arc(x, y, radius, 0, 2 * Math.PI);
    else if (shape === "square") context.rect(x - radius, y - radius, 2 * radius, 2 * radius);
    else
      for (const [dx, dy] of [
        [0, -1],
        [1, 0],
        [0, 1],
        [-1, 0],
      ])
        context.lineTo(x + dx * radius, y + dy * radius);
    context.closePath();
  }
}
