export interface Pixel {
  x: number;
  y: number;
}

/** One tab of a browser that has a fresh profile. This is all that differs between the two. */
export interface Driver {
  open(address: string): Promise<void>;
  reload(): Promise<void>;
  evaluate(expression: string): Promise<unknown>;
  /** Presses the mouse at the first place, moves it through the rest, and lets go. */
  stroke(start: Pixel, ...rest: Pixel[]): Promise<void>;
  /** A new line stands for Enter. */
  type(text: string): Promise<void>;
  /** Of the page, in pixels. */
  resize(width: number, height: number): Promise<void>;
  screenshot(): Promise<Uint8Array>;
  /** Answers the browser's own dialog, so that a PDF is made in the driver's folder. */
  confirmPrinting(): Promise<void>;
  close(): Promise<void>;
}

/** What is printed goes to this file in the driver's folder, and downloads go beside it. */
export const printedFile = "output.pdf";
