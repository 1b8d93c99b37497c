// The fields for the rules and the size.
import { element, field, onClick, show } from "../dom";
import { library } from "../library/jobs";
import { cleared, MOST_CELLS, resized } from "../model/maze";
import { JUDGE_RULES, type Rules } from "../model/rules";
import { edit, onWork, work } from "../model/work";
import { type Phrase, say, sayOrHide } from "../words/language";

const LISTS = ["allow-zero", "diagonal", "cut-corners"] as const;
/** A number is typed, or spun, in several events that are undone together. */
let typing = Symbol();

function complain(ids: string[], phrase?: Phrase): void {
  for (const id of ["timer", "rows", "columns"])
    field(id).setAttribute("aria-invalid", String(ids.includes(id)));
  sayOrHide("rules-error", phrase);
}

function readRules(gesture?: symbol): void {
  const rules: Rules = {
    ...work.rules,
    timer: field("no-timer").checked ? "none" : field("timer").value,
  };
  for (const name of LISTS) rules[name] = field(name).value;
  if (rules.diagonal === "none") rules["cut-corners"] = JUDGE_RULES["cut-corners"];
  // Whole minutes need a whole timer.
  if (rules.diagonal !== work.rules.diagonal && library.rulesFault(rules))
    rules.timer = field("timer").value = String(Math.ceil(+rules.timer));
  const fault = library.rulesFault(rules);
  if (fault) complain([fault.name], (w) => w.badTimer(fault.expected));
  else edit({ rules }, gesture);
}

function readSize(): void {
  const [height, width] = [+field("rows").value, +field("columns").value];
  if (
    ![height, width].every((side) => Number.isInteger(side) && side > 0) ||
    width * height > MOST_CELLS
  )
    return complain(["rows", "columns"], (w) => w.badSize(MOST_CELLS));
  complain([]);
  if (width !== work.maze.width || height !== work.maze.height)
    edit({ maze: resized(work.maze, width, height) });
}

function showWork(): void {
  const { maze, rules } = work;
  const hasTimer = rules.timer !== "none";
  field("no-timer").checked = !hasTimer;
  field("timer").disabled = !hasTimer;
  if (hasTimer && field("timer").value !== rules.timer) field("timer").value = rules.timer;
  field("timer").value ||= JUDGE_RULES.timer;
  const other = element<HTMLOptionElement>("other-diagonal");
  other.value = rules.diagonal;
  say(other, (w) => w.diagonalOf(rules.diagonal));
  for (const name of LISTS) field(name).value = rules[name];
  show("corners-field", rules.diagonal !== "none");
  field("rows").value = String(maze.height);
  field("columns").value = String(maze.width);
  complain([]);
}

export function startRules(): void {
  field("timer").addEventListener("focus", () => (typing = Symbol()));
  field("timer").addEventListener("input", () => readRules(typing));
  for (const id of ["no-timer", ...LISTS]) field(id).addEventListener("change", () => readRules());
  for (const id of ["rows", "columns"]) field(id).addEventListener("change", readSize);
  onClick("clear", () => edit({ maze: cleared(work.maze) }));
  onWork(showWork);
}
