import type { LibraryFile, Shelf } from "../protocol/generated";
import { counted } from "../text/words";

const nouns: Record<Shelf | "games" | "studies", [one: string, many: string]> = {
  games: ["game", "games"],
  armies: ["army", "armies"],
  scenarios: ["scenario", "scenarios"],
  "house-rules": ["set of house rules", "sets of house rules"],
  offers: ["offered army", "offered armies"],
  studies: ["study", "studies"],
};

export const listed = (things: string[]) => new Intl.ListFormat("en-GB").format(things);

/** "1 game, 2 armies and 1 study", or "" for nothing. */
export function tally(files: LibraryFile[], others: Record<string, number> = {}): string {
  return listed(
    Object.entries(nouns).flatMap(([kind, [one, many]]) => {
      const count = others[kind] ?? files.filter((file) => file.kind === kind).length;
      return count === 0 ? [] : counted(count, one, many);
    }),
  );
}
