// The list of examples, and the lesson of the one on the board.
import { element, field, onClick } from "../dom";
import { type ExampleName, EXAMPLES } from "../model/examples";
import { parseLink } from "../model/link";
import { onWork, open, work } from "../model/work";
import { type Phrase, say } from "../words/language";

const NAMES = Object.keys(EXAMPLES) as ExampleName[];
let lastOpened = -1;

export function openExample(example = NAMES[0]): void {
  const { maze, rules } = parseLink(EXAMPLES[example]);
  lastOpened = NAMES.indexOf(example);
  open({ maze, rules, example });
}

function addChoice(name: ExampleName | undefined, title: Phrase, lesson: Phrase): void {
  const option = element("example").appendChild(new Option("", name ?? ""));
  const paragraph = element("lesson").appendChild(document.createElement("p"));
  option.hidden = !name;
  say(option, title);
  say(paragraph, lesson);
  onWork(() => {
    if (name === work.example) option.selected = true;
    paragraph.style.visibility = name === work.example ? "" : "hidden";
  });
}

export function startExamples(): void {
  addChoice(
    undefined,
    (w) => w.ownMaze,
    (w) => w.ownLesson,
  );
  NAMES.forEach((name, i) =>
    addChoice(
      name,
      (w) => `${i + 1}. ${w.examples[name].title}`,
      (w) => w.examples[name].lesson,
    ),
  );
  const list = field("example");
  list.addEventListener("change", () => list.value && openExample(list.value as ExampleName));
  onClick("next-example", () => openExample(NAMES[(lastOpened + 1) % NAMES.length]));
}
