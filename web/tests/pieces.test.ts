// The bytes of the offline app's stored files, with no browser.

import { expect, test } from "vitest";
import { joined, pieceBytes, spliced } from "../src/offline/pieces";

/** The same whole numbers on every run, each less than the limit that is asked for. */
function seeded(state: number) {
  return (limit: number) => {
    state = (state * 48_271) % (2 ** 31 - 1);
    return state % limit;
  };
}

test("pieces hold what a plain file would, and those before a write are not made again", () => {
  const below = seeded(2);
  const nearAnEdge = () => Math.max(0, below(3) * pieceBytes + below(3) - 1);
  const anyLength = () => (below(2) ? nearAnEdge() : below(2 * pieceBytes));
  let file = Buffer.alloc(0);
  let pieces: Uint8Array[] = [];
  for (let write = 0; write < 300; ++write) {
    const kept = below(2) ? file.length : Math.min(anyLength(), file.length);
    const added = Buffer.alloc(anyLength(), `${write} `);
    const next = spliced(pieces, kept, added);
    file = Buffer.concat([file.subarray(0, kept), added]);

    expect(file.equals(joined(next))).toBe(true);
    expect(next.length).toBe(Math.ceil(file.length / pieceBytes));
    expect(next.slice(0, -1).every(({ length }) => length === pieceBytes)).toBe(true);
    const whole = Math.floor(kept / pieceBytes);
    expect(next.slice(0, whole).every((piece, at) => piece === pieces[at])).toBe(true);
    pieces = next;
  }
});
