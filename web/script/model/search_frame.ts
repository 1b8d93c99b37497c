// A search's trace, replayed up to some minute.
import type { Trace } from "../library/replies";
import type { Maze } from "./maze";

/** nm_step as 32-bit words: x, y, and two each for the minute and the timer. */
const STEP_WORDS = 6,
  MINUTE = 2,
  TIMER = 4;

export class SearchFrame {
  /** For each cell: how often it has been entered, and the time left and minute of the latest. */
  readonly entries: Uint32Array;
  readonly left: Float64Array;
  readonly enteredAt: Float64Array;
  readonly lastMinute: number;
  minute = -1;
  /** How many entries the present minute has, and how many of them are not a cell's first. */
  entered = 0;
  enteredAgain = 0;
  private readonly words: Int32Array;
  private next = 0;

  constructor(
    private readonly maze: Maze,
    readonly trace: Trace,
    private readonly unitsPerMinute: number,
  ) {
    this.words = new Int32Array(trace.steps.buffer);
    this.entries = new Uint32Array(maze.cells.length);
    this.left = new Float64Array(maze.cells.length);
    this.enteredAt = new Float64Array(maze.cells.length);
    this.lastMinute = this.words.length ? this.minuteOf(this.words.length - STEP_WORDS) : 0;
  }

  seek(minute: number): void {
    if (minute === this.minute) return;
    if (minute < this.minute) {
      this.entries.fill(0);
      this.next = 0;
    }
    this.minute = minute;
    this.entered = this.enteredAgain = 0;
    while (this.next < this.words.length && this.minuteOf(this.next) <= minute) {
      this.enter(this.next);
      this.next += STEP_WORDS;
    }
  }

  private enter(step: number): void {
    const cell = this.words[step + 1] * this.maze.width + this.words[step];
    this.entries[cell]++;
    this.left[cell] = this.wideAt(step + TIMER);
    this.enteredAt[cell] = this.minuteOf(step);
    if (this.enteredAt[cell] !== this.minute) return;
    this.entered++;
    if (this.entries[cell] > 1) this.enteredAgain++;
  }

  /** An arrival between two whole minutes shows at the later. */
  private minuteOf(step: number): number {
    return Math.ceil(this.wideAt(step + MINUTE) / this.unitsPerMinute);
  }

  private wideAt(word: number): number {
    return (this.words[word] >>> 0) + this.words[word + 1] * 2 ** 32;
  }
}
