// Checking the visitor's own program: hand out a test set, and judge the output that comes back.
import { beginPicture, paintAnswer } from "../board/picture";
import { View } from "../board/view";
import { choose, element, enable, field, onClick, revealStage, show } from "../dom";
import { library, run } from "../library/jobs";
import type { Judge, Verdict } from "../library/replies";
import { judgeText, type Maze } from "../model/maze";
import { JUDGE_RULES } from "../model/rules";
import { open } from "../model/work";
import { say, sayOrHide } from "../words/language";
import { copy, save } from "./export";

const canvas = element<HTMLCanvasElement>("case-board");
let inputs: string[] = [];
let shownInput = 0;
let wrongMaze: Maze | undefined;

const judge = (): Judge => field("judge").value as Judge;

const fileName = (): string => `${judge()}${inputs.length > 1 ? `-${shownInput + 1}` : ""}.txt`;

function showInput(number: number): void {
  shownInput = number;
  field("tests").value = inputs[number];
  say("input-number", (w) => w.inputNumber(number + 1, inputs.length));
  enable("previous-input", number > 0);
  enable("next-input", number < inputs.length - 1);
}

function clearVerdict(): void {
  sayOrHide("verdict");
  show("wrong-case", false);
}

function makeTests(): void {
  const tests = library.tests(judge());
  inputs = tests.inputs.map(({ text }) => text);
  const areMany = inputs.length > 1;
  show("inputs", areMany);
  sayOrHide("file-hint", areMany ? undefined : (w) => w.fileHint(fileName()));
  show("joined-hint", judge() === "luogu-joined");
  say("take-tests", (w) => (areMany ? w.takeInputs(tests.cases) : w.takeInput(tests.cases)));
  say("paste-output", (w) => (areMany ? w.pasteAnswers : w.pasteOutput));
  showInput(0);
  clearVerdict();
}

function paintWrongCase(): void {
  if (!wrongMaze || !canvas.clientWidth) return;
  paintAnswer(
    beginPicture(canvas, new View(), wrongMaze),
    wrongMaze,
    JUDGE_RULES,
    library.solve(wrongMaze, JUDGE_RULES),
  );
}

function showWrongCase({ smallest, misreading }: Verdict): void {
  show("wrong-case", !!smallest);
  if (!smallest) return;
  const { width, height, cells, costs } = smallest;
  wrongMaze = { width, height, cells, costs };
  const answer = library.solve(wrongMaze, JUDGE_RULES);
  sayOrHide("misreading", misreading && ((w) => w.misreading(misreading.name, misreading.hint)));
  say("wrong-case-title", (w) => w.wrongCase(smallest.number, smallest.expected, smallest.actual));
  say("wrong-case-answer", (w) => w.sentence(answer));
  element("wrong-case-input").textContent = (judge() === "hdu" ? "1\n" : "") + judgeText(wrongMaze);
  canvas.style.setProperty("--shape", `${width + 0.5} / ${height + 0.5}`);
  paintWrongCase();
}

async function check(): Promise<void> {
  const output = field("output").value;
  const verdict = await run(output.length, "check", judge(), output);
  const { cases, lines, wrong } = verdict;
  const isUnfinished = !wrong && lines < cases && (inputs.length > 1 || !lines);
  element("verdict").className =
    `note ${isUnfinished ? "warning" : wrong || lines !== cases ? "bad" : "good"}`;
  sayOrHide("verdict", (w) => {
    if (!lines) return w.noOutput;
    if (lines > cases) return w.extraOutput(lines, cases);
    if (isUnfinished) return w.rightSoFar(lines, cases);
    const faults = [
      wrong ? w.wrongAnswers(wrong, lines) : "",
      lines < cases && inputs.length === 1 ? w.missingOutput(lines, cases) : "",
    ];
    return faults.filter(Boolean).join("\n") || w.allRight(cases);
  });
  showWrongCase(verdict);
  element(verdict.smallest ? "wrong-case-answer" : "verdict").scrollIntoView({ block: "nearest" });
}

export function startCheck(): void {
  element("check").addEventListener("shown", makeTests, { once: true });
  field("judge").addEventListener("change", makeTests);
  onClick("previous-input", () => showInput(shownInput - 1));
  onClick("next-input", () => showInput(shownInput + 1));
  onClick("copy-tests", () => copy(inputs[shownInput], (w) => w.copied));
  onClick("save-tests", () => save(fileName(), "text/plain", inputs[shownInput]));
  field("output").addEventListener("input", (event) =>
    (event as InputEvent).inputType === "insertFromPaste" ? check() : clearVerdict(),
  );
  onClick("check-output", check);
  onClick("open-case", () => {
    if (wrongMaze) open({ maze: wrongMaze, rules: JUDGE_RULES });
    choose("views", "route");
    revealStage();
  });
  new ResizeObserver(paintWrongCase).observe(canvas);
}
