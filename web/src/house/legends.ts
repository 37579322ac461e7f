import { isWithin, type Path } from "../protocol/entries";
import type { Legend } from "../protocol/generated";

/** What the places and codes of the list at a path stand for, where its key does not say. */
export const legendOf = (path: Path, legends: Legend[]) =>
  legends.find((legend) => isWithin(path, legend.path));
