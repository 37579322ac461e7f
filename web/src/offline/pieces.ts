/** A file is kept in pieces of this size, so that adding a line to a save rewrites only the last. */
export const pieceBytes = 32 * 1024;

/** The pieces of a file that has the first `kept` bytes of `old`, and then `added`. */
export function spliced(old: Uint8Array[], kept: number, added: Uint8Array): Uint8Array[] {
  const pieces = old.slice(0, Math.floor(kept / pieceBytes));
  const rest = joined([old[pieces.length]?.subarray(0, kept % pieceBytes) ?? [], added]);
  for (let at = 0; at < rest.length; at += pieceBytes) pieces.push(rest.slice(at, at + pieceBytes));
  return pieces;
}

export function joined(pieces: ArrayLike<number>[]): Uint8Array {
  const whole = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}

export const freshVersion = () => crypto.getRandomValues(new Uint32Array(2)).join();
