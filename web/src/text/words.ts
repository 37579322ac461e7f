export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A name from the rules' data as a label: "closed-ranks" becomes "Closed ranks". */
export function labelled(name: string): string {
  if (name === "iq") return "IQ";
  return capitalised(name.replace(/(\p{L})[-.](?=[\p{L}\d])|(\d)\.(?=\p{L})/gu, "$1$2 "));
}

/** The server words its refusals to follow "error:", with no capital or full stop. */
export function sentence(text: string): string {
  const stopped = /[.?!]$/.test(text) ? text : `${text}.`;
  // The name of a file or a parameter keeps its case.
  return /^\S+\.\w/.test(text) ? stopped : capitalised(stopped);
}

export function alphabetical<T>(items: readonly T[], textOf: (item: T) => string): T[] {
  return [...items].sort((a, b) => textOf(a).localeCompare(textOf(b)));
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** Only 0 itself reads as 0%, and only 1 as 100%. */
export function percent(chance: number, decimals = 0): string {
  const least = 10 ** -decimals;
  const value = 100 * chance;
  if (chance > 0 && value <= least / 2) return `<${least.toFixed(decimals)}%`;
  if (chance < 1 && value >= 100 - least / 2) return `>${(100 - least).toFixed(decimals)}%`;
  return `${value.toFixed(decimals)}%`;
}

/** A chance that is known to be neither 0 nor 1, though a sum or a sample may have made it so. */
export const uncertain = (chance: number) =>
  Math.min(Math.max(chance, Number.MIN_VALUE), 1 - Number.EPSILON);

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Help is written for a terminal, where a value stands in back quotes. */
export const plain = (help: string) => help.replace(/`([^`]*)`/g, "“$1”");
