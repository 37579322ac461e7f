// The bytes of backups and stored games, with no browser.

import { strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { type Backup, packBackup, unpackBackup } from "../src/backups/format";
import { joined, pieceBytes, spliced } from "../src/offline/pieces";

/** The same whole numbers on every run, each less than the limit that is asked for. */
function seeded(state: number) {
  return (limit: number) => {
    state = (state * 48_271) % (2 ** 31 - 1);
    return state % limit;
  };
}

const moves = Array.from({ length: 30 }, (_, at) => `{"command":"move S${at} ${at * at}"}\n`);
const backup: Backup = {
  games: new Map([
    ["a1.jsonl", { bytes: strToU8(moves.join("")), modified: 1_800_000_000_000 }],
    ["a1.booking", { bytes: strToU8('{"title":"Γαλάται"}\n'), modified: 1_800_000_000_001 }],
    ["Ψ.jsonl", { bytes: new Uint8Array(), modified: 1 }],
  ]),
  kept: new Map([["army.b2", '{"format":1,"name":"Gésates","points":34}']]),
};
const packed = packBackup(backup);

test("a backup opens as it was, even if it is packed again in another way", () => {
  expect(unpackBackup("club.astragal", packed)).toEqual(backup);
  expect(unpackBackup("club.zip", zipSync(unzipSync(packed), { level: 0 }))).toEqual(backup);
});

test("a backup with any one byte wrong is refused, or gives the same data", () => {
  const below = seeded(1);
  let refused = 0;
  for (const [at, byte] of packed.entries()) {
    for (const flipped of [1 << below(8), 1 + below(255)]) {
      const damaged = packed.slice();
      damaged[at] = byte ^ flipped;
      let opened: Backup;
      try {
        opened = unpackBackup("club.astragal", damaged);
      } catch (error) {
        expect(String(error)).toContain("club.astragal cannot be restored: ");
        ++refused;
        continue;
      }
      expect(opened, `byte ${at} ^ ${flipped}`).toEqual(backup);
    }
  }
  expect(refused).toBeGreaterThan(packed.length / 2);
});

test("a backup that is cut short anywhere is refused", () => {
  for (let length = 0; length < packed.length; ++length)
    expect(() => unpackBackup("club.astragal", packed.subarray(0, length))).toThrow("damaged");
});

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
