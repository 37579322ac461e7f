export const centimetresPerInch = 2.54;

export const tenths = (figure: number) => Number(figure.toFixed(1));

const figure = String.raw`\d+(?:\.\d+)?`;
/** 4.5", 12-48", 3 inches or 1 square inch. After "=", it is part of a command. */
const length = String.raw`(?<![\w.=])(?:(${figure})(-| to ))?(${figure})("| (?:square )?inch(?:es)?\b)`;
/** A name or a command. A mark that follows a figure opens nothing. */
const quoted = String.raw`(?<![\d"])"[^"]*"|“[^”]*”`;

export const mayHoldLength = (text: string) => /"| inch/.test(text);

const literal = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** Rewords the lengths in a text, but not what is quoted, nor any of the `names`. */
export function inCentimetres(text: string, names: readonly string[]): string {
  // A label on the map may be a name cut short.
  if (names.some((name) => name.startsWith(text.replace(/…$/, "")))) return text;
  const longestFirst = names.toSorted((one, other) => other.length - one.length);
  const kept = longestFirst.map((name) => `(?<!\\d)${literal(name)}`);
  const pattern = new RegExp([...kept, quoted, length].join("|"), "g");
  return text.replace(pattern, (whole, from?: string, to?: string, inches?: string, unit = "") => {
    if (!inches) return whole;
    const isArea = unit.includes("square");
    const metric = (each: string) => tenths(Number(each) * centimetresPerInch ** (isArea ? 2 : 1));
    return `${from ? `${metric(from)}${to}` : ""}${metric(inches)} ${isArea ? "cm²" : "cm"}`;
  });
}

/** A figure that a page would show for a round length, as 61 is for 24", stands for that length. */
export function inchesOf(centimetres: number): number {
  const inches = centimetres / centimetresPerInch;
  const isRound = tenths(tenths(inches) * centimetresPerInch) === centimetres;
  return isRound ? tenths(inches) : Number(inches.toFixed(4));
}
