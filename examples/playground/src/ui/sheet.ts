// Prints puzzles, and their answers on later pages.

import type { Task } from "../work/task.ts";
import { aside, Menu } from "./controls.ts";
import { openDialog } from "./dialog.ts";
import { type Child, find, html } from "./dom.ts";

export interface Entry {
  size: number;
  caption: string;
  rules: string;
  puzzle: SVGElement;
  answer: SVGElement;
}

type Generate = (task: Task, count: number, onEntry: (entry: Entry) => void) => Promise<boolean>;

/** Asks what to print, makes the puzzles, and opens the browser's print dialog. */
export function openPrintDialog(options: Child[], generate: Generate): void {
  const count = new Menu("Puzzles", [1, 2, 4, 8, 12, 24], 4);
  async function submit(task: Task): Promise<boolean> {
    const [entries, wanted]: [Entry[], number] = [[], count.value];
    const isFinished = await generate(task, wanted, (entry) => {
      task.progress = entries.push(entry) / wanted;
    });
    if (isFinished) printSheet(entries);
    return isFinished;
  }
  const fields = [
    aside("New puzzles, with their answers on a later page."),
    ...options,
    count.element,
  ];
  openDialog({ title: "Print a sheet", fields, verb: "Print", submit });
}

function printSheet(entries: Entry[]): void {
  const sheet = find("#sheet");
  sheet.replaceChildren(...pages(entries, "puzzle"), ...pages(entries, "answer"));
  setTimeout(print);
  // Some browsers fire `afterprint` before they have laid out the pages, so wait for the user instead.
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, () => sheet.replaceChildren(), { once: true });
}

function pages(entries: Entry[], side: "puzzle" | "answer"): HTMLElement[] {
  const isLarge = entries.some(({ size }) => size > (side === "puzzle" ? 12 : 16));
  const perPage = isLarge || (entries.length === 1 && side === "puzzle") ? 1 : 4;
  const figures = entries.map((entry, index) =>
    html(
      "figure",
      {},
      html("figcaption", {}, html("b", {}, `${index + 1}`), entry.caption),
      entry[side],
    ),
  );
  return Array.from({ length: Math.ceil(figures.length / perPage) }, (_, page) =>
    html(
      "section",
      { class: `page of-${perPage}` },
      html("h2", {}, side === "puzzle" ? "Puzzles" : "Answers"),
      side === "puzzle" && html("p", {}, entries[0]?.rules),
      ...figures.slice(page * perPage, (page + 1) * perPage),
    ),
  );
}
