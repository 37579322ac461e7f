/** What a field holds: a number, or else the text as it was typed, which the server will refuse. */
export type Figure = number | string;

const whole = /^[-+]?\d{1,15}$/;
/** A file cannot hold a decimal with more digits before its point. */
const decimal = /^[-+]?(\d{1,9}[.,]?\d*|[.,]\d+)$/;
/** "1,200" is twelve hundred to some people, and one and a fifth to others. */
const ambiguous = /^[-+]?[1-9]\d{0,2},\d{3}$/;

/** Reads a decimal comma as a point. */
export function figureIn(typed: string, isWhole = false): Figure {
  const text = typed.trim().replace("−", "-");
  const isNumber = (isWhole ? whole : decimal).test(text) && !ambiguous.test(text);
  return isNumber ? Number(text.replace(",", ".")) : typed;
}

/** Within its limits, and without the dust of binary fractions. */
export const stepped = (from: number, by: number, least: number, most: number) =>
  Math.min(most, Math.max(least, Number((from + by).toFixed(4))));
