// Starts the parts of the page, and opens the link's maze or the first example.
import { startBoard } from "./board/board";
import { startKeyboard } from "./board/keyboard";
import { startPalette } from "./board/palette";
import { startPointer } from "./board/pointer";
import { startTools } from "./board/tools";
import { startLibrary } from "./library/jobs";
import { work } from "./model/work";
import { startAnswer } from "./panels/answer";
import { startCases } from "./panels/cases";
import { startCheck } from "./panels/check";
import { openExample, startExamples } from "./panels/examples";
import { startNotices } from "./panels/notices";
import { startOpen } from "./panels/open";
import { paintFilm, reloadFilm, startPlayer } from "./panels/player";
import { startRules } from "./panels/rules";
import { followWork, openAddress, startShare } from "./panels/share";
import { startTabs } from "./panels/tabs";
import { startLanguage } from "./words/language";

async function main(): Promise<void> {
  startLanguage();
  startNotices();
  await startLibrary();
  startPalette();
  startBoard(paintFilm);
  startTools();
  startPointer();
  startKeyboard();
  startPlayer();
  startAnswer(reloadFilm);
  startExamples();
  startRules();
  startCases();
  startOpen();
  startCheck();
  startShare();
  startTabs();
  openAddress(location.href);
  if (!work) openExample();
  followWork();
}

void main();
