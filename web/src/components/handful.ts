import type { WantedRoll } from "../protocol/generated";
import { counted } from "../text/words";

export type Roll = Pick<WantedRoll, "count" | "sides" | "target" | "countsSixes">;

export type Reading =
  | { answer: string }
  /** A count that still lacks its sixes. */
  | { successes: number }
  | { problem: string };

/** The least and the most that a count can be. */
export function rangeOf(roll: Roll): [number, number] {
  return roll.target === 0 ? [roll.count, roll.count * roll.sides] : [0, roll.count];
}

export function readCount(count: number, roll: Roll): Reading {
  if (!roll.countsSixes || count === 0) return { answer: `=${count}` };
  return roll.target >= 6 ? { answer: `=${count},${count}` } : { successes: count };
}

export function readSixes(text: string, successes: number): Reading {
  return /^\d+$/.test(text.trim()) && Number(text) <= successes
    ? { answer: `=${successes},${Number(text)}` }
    : { problem: `Give the number of sixes, from 0 to ${successes}.` };
}

/** How such a die marks its highest face. */
const zeros: Record<number, string> = { 10: "0", 100: "00" };

export const faceHint = ({ sides }: Roll) =>
  sides in zeros ? `1 to ${sides} (${zeros[sides]} is ${sides})` : "Its face";

function asFaces(words: string[], roll: Roll): number[] | null {
  const faces = (roll.sides < 10 ? [...words.join("")] : words).map((word) =>
    Number(word) === 0 && roll.sides in zeros ? roll.sides : Number(word),
  );
  const fit = faces.length === roll.count && faces.every((face) => face >= 1 && face <= roll.sides);
  return fit ? faces : null;
}

function asCount(words: string[], roll: Roll): Reading | null {
  const [count, sixes, ...rest] = words.map(Number);
  const [least, most] = rangeOf(roll);
  if (count === undefined || count < least || count > most || rest.length > 0) return null;
  if (sixes === undefined) return readCount(count, roll);
  return roll.countsSixes && sixes <= count ? { answer: `=${count},${sixes}` } : null;
}

/** What a player means by what he typed: faces or a count, whichever alone fits the roll. */
export function readHandful(typed: string, roll: Roll): Reading {
  const text = typed.trim().toLowerCase();
  if (text === "") return { answer: "" };
  if ("all".startsWith(text)) return { answer: "all" };

  const isCount = text.startsWith("=");
  const digits = isCount ? text.slice(1) : text;
  const words = /^[\d\s,]+$/.test(digits) ? (digits.match(/\d+/g) ?? []) : [];
  const faces = isCount ? null : asFaces(words, roll);
  const count = asCount(words, roll);
  const name = roll.target === 0 ? "total" : "count";

  // One die is always read by its face.
  if (faces && count && roll.count > 1) {
    const [first, sixes] = words;
    const asOne = sixes ? `${first} with ${counted(Number(sixes), "six", "sixes")}` : first;
    return {
      problem:
        `That could be the faces ${faces.join(" and ")}, or a ${name} of ${asOne}. ` +
        `Type ${faces.join(sixes ? "" : " ")} for the faces, or =${words.join(",")} for the ${name}.`,
    };
  }
  if (faces) return { answer: faces.join(" ") };
  if (!count && roll.count === 1) return { problem: `Give its face, from 1 to ${roll.sides}.` };
  const [least, most] = rangeOf(roll);
  return (
    count ?? {
      problem:
        `Give ${counted(roll.count, "face")} from 1 to ${roll.sides}, ` +
        `or a ${name} from ${least} to ${most}.`,
    }
  );
}
