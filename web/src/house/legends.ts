// What a list's places and codes stand for, where its key does not say.

import type { Path } from "../protocol/entries";

interface Legend {
  /** One for each place. Such a list cannot grow or shrink. */
  headings: string[];
  codes?: string;
}

const legends: [start: string, Legend][] = [
  [
    "break-test.",
    {
      headings: ["≤2", "3", "4", "5", "6", "7", "8", "9", "10+"],
      codes:
        "H holds, G gives ground, R retreats one move and B breaks. A final d adds disorder, and Gall " +
        "disorders the supports too. S/ breaks a shaken unit, and C/ one with any casualty.",
    },
  ],
  ["command.blunders", { headings: ["1", "2", "3", "4", "5", "6"] }],
  ["weather.winds", { headings: "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ") }],
];

export const legendOf = (path: Path) =>
  legends.find(([start]) => path.join(".").startsWith(start))?.[1];
