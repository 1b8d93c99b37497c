// The pictures' colours, as the library gives them, for the canvas and the style sheet alike.
import { library } from "../library/jobs";
import { type ColourName, NO_TIMER } from "../library/replies";

export let colours: Record<ColourName, number>;
let timerColours: number[];
let costColours: number[];

export const css = (colour: number): string => "#" + colour.toString(16).padStart(6, "0");

const pick = (scale: number[], share: number): number =>
  scale[Math.round(Math.min(share, 1) * (scale.length - 1))];

export const timerShare = (left: number, full: number): number =>
  full === NO_TIMER ? 0.5 : left / full;
export const timerColour = (share: number): number => pick(timerColours, share);
/** Low costs are the common ones, so they get most of the scale. */
export const costColour = (cost: number): number => pick(costColours, 1 - cost ** -0.6);

/** Nearer to white, so that ink can be read on it. */
export const paler = (colour: number): number => ((colour >> 1) & 0x7f7f7f) + 0x808080;

export function startPalette(): void {
  const palette = library.palette();
  colours = palette.colours;
  timerColours = palette.shades.map(({ timer }) => timer);
  costColours = palette.shades.map(({ cost }) => cost);
  const style = document.documentElement.style;
  for (const [name, colour] of Object.entries(colours)) style.setProperty(`--${name}`, css(colour));
  style.setProperty("--timer-scale", timerColours.map(css).join());
  style.setProperty("--pale-timer-scale", timerColours.map(paler).map(css).join());
}
