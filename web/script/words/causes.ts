// Words the library's phrases, which come as a code, English and arguments.
import type { Cause } from "../library/replies";

export function worded(cause: Cause, own: Record<string, string> = {}): string {
  const { code, text, arguments: parts = [] } = cause;
  if (!code) return text;
  return (own[code] ?? text).replace(/\{(\d)\}/g, (_, slot) => worded(parts[slot], own));
}
