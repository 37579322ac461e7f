// Makes the pages follow the device's text size, and says when that leaves them short of room.

/** In pixels: a browser's usual text, and the body text of iOS at its usual setting. */
const usualSize = 16;
const usualDynamicType = 17;
/** The largest setting of iOS is over three times the usual, which leaves a phone a word a line. */
const mostScale = 2;

const root = document.documentElement;
const fontSizeOf = (element: Element) => Number.parseFloat(getComputedStyle(element).fontSize);

/** Calls back with the size of a font in pixels, at first and whenever it changes. */
function watchFont(font: string, onChange: (size: number) => void): void {
  const probe = document.createElement("div");
  Object.assign(probe.style, { font, position: "fixed", width: "1em", visibility: "hidden" });
  document.body.append(probe);
  const tell = () => onChange(fontSizeOf(probe));
  new ResizeObserver(tell).observe(probe);
  // At once too, since a map chooses its view when it is first laid out.
  tell();
}

/**
 * Styles make way for large text under the class `cramped`. A media query cannot do this, since its
 * `em` takes no notice of Dynamic Type.
 */
function markCramped(): void {
  const size = fontSizeOf(root);
  // Large text needs the room of a tablet before it can stand in columns.
  const leastWidthInRem = size > 1.25 * usualSize ? 45 : 20;
  root.classList.toggle("cramped", root.clientWidth < leastWidthInRem * size);
}

export function followTextSize(): void {
  // Other browsers set the root's size themselves. iOS tells its setting only through this font,
  // which on a Mac is a fixed 13 pixels. Only iOS and iPadOS have the callout.
  if (CSS.supports("-webkit-touch-callout", "none")) {
    watchFont("-apple-system-body", (size) => {
      root.style.fontSize = `${usualSize * Math.min(size / usualDynamicType, mostScale)}px`;
    });
  }
  watchFont("1rem serif", markCramped);
  addEventListener("resize", markCramped);
}
