const paths = {
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 7h16M4 12h16M4 17h16",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  next: "M5 12h14M13 6l6 6-6 6",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  tick: "M5 12.5l4.5 4.5L19 7",
  erase: "M9 5h12v14H9l-6-7zM12 9l5 6M17 9l-5 6",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  swords: "M4 4l13 13M20 4L7 17M14 19l5-5M5 14l5 5M17 17l3 3M7 17l-3 3",
  die: "M7 4h10a3 3 0 013 3v10a3 3 0 01-3 3H7a3 3 0 01-3-3V7a3 3 0 013-3zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
  sun: "M12 8a4 4 0 100 8 4 4 0 000-8zM12 2v2.5M12 19.5V22M2 12h2.5M19.5 12H22M5 5l1.7 1.7M17.3 17.3L19 19M5 19l1.7-1.7M17.3 6.7L19 5",
  moon: "M20 14.5A8.5 8.5 0 019.5 4 8.5 8.5 0 1020 14.5z",
  map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  chart: "M4 20h16M6.5 20v-6M10.2 20V5M13.8 20V9M17.5 20v-4",
  flask: "M9 3h6M10 3v6l-5.5 10a1.4 1.4 0 001.2 2h12.6a1.4 1.4 0 001.2-2L14 9V3M7 15h10",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  banner: "M6 21V3M6 4h13l-3 4.5 3 4.5H6",
  sliders:
    "M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 100 4 2 2 0 000-4zM9 15a2 2 0 100 4 2 2 0 000-4z",
  book: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zM12 6v14",
};

export type IconName = keyof typeof paths;

/** Decoration only: whatever holds it gives the name. */
export function Icon({ name, size = 20 }: { name: IconName; size?: number }) {
  // The size is in pixels for text of the usual size, and grows with it.
  const side = `${size / 16}rem`;
  return (
    <svg
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      stroke-width="1.8"
      stroke-linecap="round"
      stroke-linejoin="round"
      style={{ flex: "none", width: side, height: side }}
      aria-hidden="true"
    >
      <path d={paths[name]} />
    </svg>
  );
}
