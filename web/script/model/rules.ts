// Rules are the command's options as text. Only the library knows what they mean.

export const JUDGE_RULES = {
  timer: "6",
  diagonal: "none",
  "cut-corners": "0",
  "allow-zero": "false",
};

export type Rules = typeof JUDGE_RULES;

export const RULE_NAMES = Object.keys(JUDGE_RULES) as (keyof Rules)[];

export function changedRules(rules: Rules): (keyof Rules)[] {
  return RULE_NAMES.filter((name) => rules[name] !== JUDGE_RULES[name]);
}
