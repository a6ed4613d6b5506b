import { queens } from "gridlet";
import type { Session } from "../state/session.ts";
import { aside, button, card, group, option, status } from "../ui/controls.ts";
import { html } from "../ui/dom.ts";
import { historyButtons, type Standing } from "../ui/screen.ts";
import { counted } from "../ui/words.ts";
import { Task } from "../work/task.ts";
import { boardOf, type Game, gameOf, toggled } from "./game.ts";
import type { Mode } from "./mode.ts";

const FAILURES = {
  invalid: "Some queens attack each other. Move them first.",
  unsolvable: "No solution keeps these queens where they are.",
};

/** The player places queens, and may have the rest filled in. */
export function placeMode(session: Session<Game>, redraw: () => void): Mode {
  const task = new Task();
  const result = status("problem");
  const attacks = option("Show attacked squares");
  attacks.input.checked = true;
  attacks.input.addEventListener("change", redraw);

  const complete = (): Promise<boolean> =>
    task.run("Searching", "completeQueens", boardOf(session.game), (completion) => {
      if (completion.verdict === "solved") session.play(gameOf(completion.columns));
      else
        result.textContent =
          session.game.cells.length > 0
            ? FAILURES[completion.verdict]
            : "This size has no solution.";
    });
  const clear = button("Clear", () => session.play({ ...session.game, cells: [] }), {
    icon: "clear",
  });
  const element = html(
    "div",
    { class: "panel" },
    group("Moves", "tools", ...historyButtons(session), clear),
    card(
      "Place the queens",
      aside("Tap a square to put a queen on it, or to lift her."),
      attacks.element,
      button("Complete the board", complete, { icon: "check", kind: "primary" }),
      result,
      task.element,
    ),
  );

  return {
    name: "Place",
    element,
    start: () => result.replaceChildren(),
    stop: () => task.stop(),
    view: () => ({
      game: session.game,
      standing: standingOf(session.game),
      showsAttacks: attacks.input.checked,
    }),
    press: (cell) => session.play(toggled(session.game, cell)),
  };
}

function standingOf(game: Game): Standing {
  const broken = queens.conflicts(boardOf(game)).length;
  if (broken > 0) return { text: `${counted(broken, "queen")} under attack`, mood: "broken" };
  if (game.cells.length === game.n) return { text: "Solved!", mood: "solved" };
  return { text: `${counted(game.n - game.cells.length, "queen")} to go` };
}
