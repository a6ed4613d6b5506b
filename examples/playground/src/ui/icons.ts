import { svg } from "./dom.ts";

/** Outlines on a square of 24. */
const PATHS = {
  back: "M15 5l-7 7 7 7",
  brush: "M20 4L10 14M10 14c-3-1-5 1-5 3s-1 3-2 3c4 1 9 0 7-6z",
  check: "M5 13l4 4L19 7",
  clear: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  close: "M6 6l12 12M18 6L6 18",
  erase: "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  fill: "M6 6h.1M12 6h.1M18 6h.1M6 12h.1M12 12h.1M18 12h.1M6 18h.1M12 18h.1M18 18h.1M3 3h18v18H3z",
  first: "M18 5l-7 7 7 7M6 5v14",
  forward: "M9 5l7 7-7 7",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  last: "M6 5l7 7-7 7M18 5v14",
  link: "M10 14a4 4 0 0 0 6 0l3-3a4.2 4.2 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4.2 4.2 0 0 0 6 6l1-1",
  paste: "M9 3h6v4H9zM9 5H5v16h14V5h-4M9 12h6M9 16h4",
  pause: "M8 5v14M16 5v14",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  play: "M7 4l13 8-13 8z",
  plus: "M12 5v14M5 12h14",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  redo: "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3",
  steps: "M3 20h6v-5h6v-5h6V4",
  stop: "M6 6h12v12H6z",
  theme: "M12 3a9 9 0 1 0 9 9c-6 2-11-3-9-9z",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  warning: "M12 3l10 18H2zM12 10v5M12 18h.1",
  zoom: "M11 4a7 7 0 1 0 0 14 7 7 0 0 0 0-14M16 16l5 5M8 11h6M11 8v6",
};

export type Icon = keyof typeof PATHS;

export const icon = (name: Icon): SVGElement =>
  svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: PATHS[name] }),
  );
