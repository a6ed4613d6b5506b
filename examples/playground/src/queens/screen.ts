import { queens } from "gridlet";
import { Grid } from "../board/grid.ts";
import { Session } from "../state/session.ts";
import { Menu, option } from "../ui/controls.ts";
import { html } from "../ui/dom.ts";
import { help, Layout, type Screen, shareButton } from "../ui/screen.ts";
import { counted, listed } from "../ui/words.ts";
import { browseMode } from "./browse.ts";
import { countMode } from "./count.ts";
import { boardOf, cellsOf, format, SIZES } from "./game.ts";
import type { Mode } from "./mode.ts";
import { drawQueens } from "./picture.ts";
import { placeMode } from "./place.ts";
import { watchMode } from "./watch.ts";

const RULES = "Put n queens on an n×n board so that no two share a row, a column or a diagonal.";

export function queensScreen(): Screen {
  const session = new Session(format, { n: "8" });
  const place = placeMode(session, draw);
  const modes = [place, browseMode(draw), watchMode(draw), countMode()];
  let mode = place;

  const grid = new Grid("Chessboard", { press });
  const size = new Menu("Queens", SIZES, session.game.n);
  size.select.addEventListener("change", () => session.play({ n: size.value, cells: [] }));
  const tabs = modes.map((each) => {
    const tab = option(each.name, "mode");
    tab.input.addEventListener("change", () => choose(each));
    return tab;
  });
  const layout = new Layout({
    actions: [size.element, shareButton(() => session.link(mode.view().game))],
    board: grid.element,
    panel: [
      html(
        "div",
        { role: "radiogroup", "aria-label": "Mode", class: "tabs" },
        ...tabs.map(({ element }) => element),
      ),
      ...modes.map(({ element }) => element),
      help(html("p", {}, RULES), { Space: "Place or lift a queen" }),
    ],
  });

  function press(cell: number): void {
    mode.press?.(cell);
    grid.announce();
  }

  function choose(chosen: Mode): void {
    mode.stop();
    mode = chosen;
    mode.start(session.game);
    modes.forEach((each, index) => {
      each.element.hidden = each !== mode;
      if (tabs[index]) tabs[index].input.checked = each === mode;
    });
    size.value = session.game.n;
    draw();
  }

  function draw(): void {
    const { game, standing, showsAttacks } = mode.view();
    const { n, cells } = game;
    const attacked = showsAttacks ? cellsOf(n, queens.attacks(boardOf(game))) : [];
    const broken = cellsOf(n, queens.conflicts(boardOf(game)));
    grid.resize(n, mode === place);
    grid.draw(drawQueens(game, attacked, broken), (cell) =>
      listed([
        cells.includes(cell) ? "queen" : "empty",
        (attacked.includes(cell) || broken.includes(cell)) && "attacked",
      ]),
    );
    layout.draw("N-Queens", `${n}×${n} · ${counted(n, "queen")}`, standing);
  }

  // Only the first mode shows the game's own queens, such as those of a link.
  session.onChange(() => choose(session.game.cells.length > 0 ? place : mode));
  return { element: layout.element, session, enter: () => choose(mode), leave: () => mode.stop() };
}
