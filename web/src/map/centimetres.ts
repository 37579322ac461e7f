export const centimetresPerInch = 2.54;

export const tenths = (figure: number) => Number(figure.toFixed(1));

const figure = String.raw`\d+(?:\.\d+)?`;
/** 4.5", 12-48", 3 inches or 1 square inch. */
const length = new RegExp(
  String.raw`^(?:(${figure})(-| to ))?(${figure})("| (?:square )?inch(?:es)?\b)`,
);

export const mayHoldLength = (text: string) => /"| inch/.test(text);

/** The name or quotation with which a text begins. `before` is the character before the text. */
function keptWords(text: string, before: string, names: readonly string[]): string | undefined {
  const name = /\d/.test(before) ? undefined : names.find((each) => text.startsWith(each));
  // A mark that follows a figure opens nothing.
  const quotation = /[\d"]/.test(before) ? /^“[^”]*”/ : /^("[^"]*"|“[^”]*”)/;
  return name || quotation.exec(text)?.[0];
}

function reworded([, from, to, inches = "", unit = ""]: RegExpExecArray): string {
  const isArea = unit.includes("square");
  const metric = (each: string) => tenths(Number(each) * centimetresPerInch ** (isArea ? 2 : 1));
  return `${from ? `${metric(from)}${to}` : ""}${metric(inches)} ${isArea ? "cm²" : "cm"}`;
}

/** Rewords the lengths in a text, but not what is quoted, nor any of the `names`. */
export function inCentimetres(text: string, names: readonly string[]): string {
  // A label on the map may be a name cut short.
  if (names.some((name) => name.startsWith(text.replace(/…$/, "")))) return text;
  const longestFirst = [...names].sort((one, other) => other.length - one.length);
  let result = "";
  for (let at = 0; at < text.length; ) {
    const [before, rest] = [text.charAt(at - 1), text.slice(at)];
    const kept = keptWords(rest, before, longestFirst);
    // After "=", a figure is part of a command.
    const found = kept || /[\w.=]/.test(before) ? null : length.exec(rest);
    const read = kept ?? found?.[0] ?? text.charAt(at);
    result += found ? reworded(found) : read;
    at += read.length;
  }
  return result;
}

/** A figure that a page would show for a round length, as 61 is for 24", stands for that length. */
export function inchesOf(centimetres: number): number {
  const inches = centimetres / centimetresPerInch;
  const isRound = tenths(tenths(inches) * centimetresPerInch) === centimetres;
  return isRound ? tenths(inches) : Number(inches.toFixed(4));
}
