// What the oldest browsers can do, according to MDN.

import { createRequire } from "node:module";
import type { BrowserName, CompatStatement } from "@mdn/browser-compat-data/types";
import { oldestBrowsers } from "../../src/app/oldestBrowsers";

type Feature = { __compat?: CompatStatement } & { [part: string]: Feature | undefined };

// Twenty megabytes of JSON, which Node reads much faster than Vite would.
const data: Feature = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** By a path such as "javascript.builtins.Array.toSorted". */
export function featureAt(path: string): Feature | undefined {
  const step = (whole: Feature | undefined, part: string) =>
    whole && Object.hasOwn(whole, part) ? whole[part] : undefined;
  return path.split(".").reduce(step, data);
}

export const partsOf = (path: string) =>
  Object.keys(featureAt(path) ?? {}).filter((part) => part !== "__compat");

/** The first version that has the feature as it is spelled, if only in part. Infinity if none has. */
export function firstVersion(path: string, browser: string): number {
  const history = [featureAt(path)?.__compat?.support[browser as BrowserName] ?? []].flat();
  const versions = history
    .filter(({ flags, prefix, alternative_name }) => !(flags || prefix || alternative_name))
    .map(({ version_added }) => Number(String(version_added).replace("≤", "")))
    .filter(Number.isFinite);
  return Math.min(...versions);
}

/** Whether MDN lists the feature, and one of the oldest browsers lacks it. */
export const isTooNew = (path: string) =>
  featureAt(path)?.__compat !== undefined &&
  Object.entries(oldestBrowsers).some(([browser, oldest]) => firstVersion(path, browser) > +oldest);
