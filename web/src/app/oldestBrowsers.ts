/**
 * The oldest browsers in which the pages work, by their names in MDN's compatibility data. Whoever
 * changes these must change index.html, style/tooOld.css and docs/browsers.md, as a test checks.
 */
export const oldestBrowsers = {
  safari: "15.4",
  safari_ios: "15.4",
  firefox: "101",
  chrome: "100",
};

/** The same, as esbuild spells them. */
export const buildTarget = Object.entries(oldestBrowsers).map(
  ([browser, version]) => browser.replace("safari_", "") + version,
);
