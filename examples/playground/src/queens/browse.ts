import type { queens } from "gridlet";
import { aside, card, option } from "../ui/controls.ts";
import { Stepper } from "../ui/stepper.ts";
import { figure } from "../ui/words.ts";
import { Task } from "../work/task.ts";
import { gameOf } from "./game.ts";
import type { Mode, View } from "./mode.ts";

const FIRST_BATCH = 1000;

/** The solutions in order. Reaching the last one that is known fetches as many again. */
export function browseMode(redraw: () => void): Mode {
  const task = new Task();
  const stepper = new Stepper("solution", onMove);
  const unique = option("Skip rotations and reflections");
  let n = 0;
  let solutions: queens.Solution[] = [];
  let hasAll = false;

  function restart(): void {
    [solutions, hasAll] = [[], false];
    stepper.draw(0);
    void fetchMore();
  }

  async function fetchMore(): Promise<void> {
    const [first, end] = [solutions.length, Math.max(FIRST_BATCH, 2 * solutions.length)];
    const isFinished = await task.run(
      "Listing",
      "listQueens",
      { n, unique: unique.input.checked, first, end },
      (solution) => {
        stepper.draw(solutions.push(solution));
        if (solutions.length === 1) redraw();
      },
    );
    if (isFinished) hasAll = solutions.length < end;
    redraw();
  }

  function onMove(): void {
    stepper.draw(solutions.length);
    if (stepper.index === solutions.length - 1 && !hasAll && !task.isBusy) void fetchMore();
    redraw();
  }

  function view(): View {
    const solution = solutions[stepper.index];
    if (!solution)
      return {
        game: { n, cells: [] },
        standing: { text: hasAll ? "This size has no solution" : "None found yet" },
      };
    const total = `${hasAll ? "" : "at least "}${figure(solutions.length)}`;
    return {
      game: gameOf(solution),
      standing: { text: `Solution ${figure(stepper.index + 1)} of ${total}` },
    };
  }

  unique.input.addEventListener("change", restart);
  return {
    name: "Browse",
    element: card(
      "Browse the solutions",
      aside("They come in order, by the top row first."),
      stepper.element,
      unique.element,
      task.element,
    ),
    start(game) {
      n = game.n;
      restart();
    },
    stop: () => task.stop(),
    view,
  };
}
