import { queens } from "gridlet";
import { aside, button, card, status } from "../ui/controls.ts";
import { html, setText } from "../ui/dom.ts";
import { causeOf, counted, figure, sentence } from "../ui/words.ts";
import { Task } from "../work/task.ts";
import { gameOf } from "./game.ts";
import type { Mode } from "./mode.ts";

/** Counts the solutions, with progress. */
export function countMode(): Mode {
  const task = new Task();
  const total = html("p", { class: "total", "aria-hidden": "true" });
  const result = status();
  let n = 0;
  /** Tells a count that the user has stopped from one that a later one has replaced. */
  let runs = 0;

  function clear(): void {
    runs++;
    task.stop();
    for (const each of [total, result]) setText(each, "");
  }

  async function count(): Promise<void> {
    clear();
    const [run, began] = [runs, performance.now()];
    let [found, share] = [0, 0];
    try {
      const isFinished = await task.run("Counting", "countQueens", n, (progress) => {
        [found, share] = [progress.found, progress.fraction ?? 0];
        task.progress = share;
        setText(total, figure(found));
      });
      if (isFinished) setText(result, summaryOf(n, found, performance.now() - began));
      else if (run === runs)
        setText(result, `Stopped at ${(100 * share).toFixed(1)}%, with ${figure(found)} so far.`);
    } catch (error) {
      setText(result, sentence(causeOf(error)));
    }
  }

  const start = button("Count", count, { icon: "play", kind: "primary" });
  const about = aside("Each size takes several times as long as the one before.");
  return {
    name: "Count",
    element: card("Count the solutions", start, task.element, total, result, about),
    start(game) {
      n = game.n;
    },
    stop: clear,
    view() {
      const example = queens.place(n);
      return {
        game: example ? gameOf(example) : { n, cells: [] },
        standing: { text: example ? "One of the solutions" : "" },
      };
    },
  };
}

function summaryOf(n: number, total: number, milliseconds: number): string {
  const [unique, seconds] = [
    figure(queens.uniqueFromTotal(n, total)),
    (milliseconds / 1000).toFixed(2),
  ];
  return `${counted(total, "solution")} on ${n}×${n}, or ${unique} without rotations and reflections. That took ${seconds} s.`;
}
