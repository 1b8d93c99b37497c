// Finding elements, and the few things that every panel does with them.

export function element<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

/** An input, a select or a text area. */
export const field = (id: string): HTMLInputElement => element(id);

export function show(id: string, shown: boolean): void {
  element(id).hidden = !shown;
}

/** Unlike `disabled`, this leaves the focus on a button that has just reached its end. */
export function enable(id: string, enabled: boolean): void {
  element(id).setAttribute("aria-disabled", String(!enabled));
}

export function onClick(id: string, action: () => unknown): void {
  const button = element(id);
  button.addEventListener(
    "click",
    () => button.getAttribute("aria-disabled") === "true" || action(),
  );
}

export function chosen(group: string): string {
  return element(group).querySelector<HTMLInputElement>(":checked")?.value ?? "";
}

export function choose(group: string, value: string): void {
  for (const radio of element(group).querySelectorAll("input"))
    radio.checked = radio.value === value;
  element(group).dispatchEvent(new Event("change"));
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** On a phone, a panel's result lies a screen above it. */
export function revealStage(): void {
  element("stage").scrollIntoView({ block: "nearest" });
}
