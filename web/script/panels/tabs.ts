// The tabs of the side panel.
import { element, show } from "../dom";

const PANELS = ["rules", "open", "check"];
const ARROWS: Record<string, number> = { ArrowLeft: PANELS.length - 1, ArrowRight: 1 };

export function showPanel(wanted: string): void {
  for (const panel of PANELS) {
    show(panel, panel === wanted);
    element(`tab-${panel}`).setAttribute("aria-selected", String(panel === wanted));
  }
  element(wanted).dispatchEvent(new Event("shown"));
}

export function startTabs(): void {
  PANELS.forEach((panel, i) => {
    const tab = element(`tab-${panel}`);
    tab.addEventListener("click", () => showPanel(panel));
    tab.addEventListener("keydown", ({ key }) => {
      if (!(key in ARROWS)) return;
      const next = PANELS[(i + ARROWS[key]) % PANELS.length];
      showPanel(next);
      element(`tab-${next}`).focus();
    });
  });
  showPanel(PANELS[0]);
}
