// Numbers and names as the page writes them.

export const figure = (number: number | bigint): string => number.toLocaleString("en");

export const counted = (number: number | bigint, noun: string): string =>
  `${figure(number)} ${noun}${Number(number) === 1 ? "" : "s"}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const sentence = (text: string): string => capitalised(text).replace(/\.?$/, ".");

/** "hidden-pair" becomes "Hidden pair", and "xy-wing" becomes "XY-wing". */
export const techniqueName = (name: string): string =>
  capitalised(
    name
      .replaceAll("-", " ")
      .replace(/\b(x|xy|xyz|w) /, (letters) => `${letters.trim().toUpperCase()}-`),
  );

export const causeOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

/** Joins the parts that apply. */
export const listed = (parts: (string | false | undefined)[], separator = ", "): string =>
  parts.filter(Boolean).join(separator);
