import { stars } from "gridlet";
import { Grid } from "../board/grid.ts";
import { allCells, conflicts } from "../board/shapes.ts";
import { Session } from "../state/session.ts";
import { Coach } from "../ui/coach.ts";
import { button, group } from "../ui/controls.ts";
import { html, setText } from "../ui/dom.ts";
import { Examiner } from "../ui/examiner.ts";
import { help, historyButtons, Layout, type Screen, WALKING } from "../ui/screen.ts";
import { puzzleButtons } from "./dialogs.ts";
import { format, type Mark, markAt, restarted, withMark } from "./game.ts";
import { Painter } from "./painter.ts";
import { drawHint, drawStars } from "./picture.ts";
import { describe, rulesOf, standingOf, summaryOf, titleOf } from "./words.ts";

const STARTER = {
  board: "AAAABCCD/EAABBDDD/EEFBBBDD/FFFFBBDD/FFFBBBBG/FFFFFBBG/FHHFFBBG/FFFFBBBG",
};
const NEXT_MARK: Record<Mark, Mark> = { none: "cross", cross: "star", star: "none" };
const MARK_KEYS: Record<string, Mark> = {
  x: "cross",
  q: "star",
  s: "star",
  backspace: "none",
  delete: "none",
};
const GESTURES = "Tap once to cross a square out and twice to fill it, or drag to cross out many.";
const KEYS = {
  Space: "Cross, then queen or star, then clear",
  "X, Q or S": "Cross, queen or star",
  Delete: "Clear",
  "A, B, …": "Paint that region, while painting",
  "?": "Ask for a hint, or for more of it",
};

export function starsScreen(): Screen {
  const session = new Session(format, STARTER);
  const board = (): stars.Board => session.game.board;
  const play = (next: stars.Board, isPainting = session.game.isPainting): void =>
    session.play({ board: next, isPainting });

  const grid = new Grid("Regions and marks", { press, drag, key: onKey });
  const coach = new Coach<stars.Hint>({
    ask: (task, isWalk, onHint) =>
      task.run("Thinking", isWalk ? "explainStars" : "hintStars", board(), onHint),
    follow: (hint) => play(stars.follow(board(), hint)),
    redraw() {
      draw();
      const cell = coach.advice?.hint.focus[0]?.cells[0];
      if (cell !== undefined) grid.reveal(cell);
    },
  });
  const examiner = new Examiner(
    {
      ask: (task, onFindings) =>
        task.run("Checking", "examineStars", restarted(board()), onFindings),
      fillIn: (solution) => play({ ...restarted(board()), placed: solution }),
    },
    button("Repaint", repaint, { icon: "brush" }),
  );
  const painter = new Painter(session, () => grid.focus());
  const restart = button("Restart", () => play(restarted(board())), { icon: "clear" });
  const rules = html("p");
  const layout = new Layout({
    actions: puzzleButtons(session, () => grid.focus()),
    board: grid.element,
    panel: [
      group("Moves", "tools", ...historyButtons(session), restart),
      coach.element,
      painter.element,
      examiner.element,
      help(rules, KEYS),
    ],
  });

  function press(cell: number): void {
    if (session.game.isPainting) play(painter.painted(cell));
    else play(withMark(board(), cell, NEXT_MARK[markAt(board(), cell)]));
    grid.announce();
  }

  /** Paints, or crosses out what is free. The whole drag is one move. */
  function drag(cell: number, isFirst: boolean): void {
    const { isPainting } = session.game;
    const mark = markAt(board(), cell) === "star" ? "star" : "cross";
    const next = isPainting ? painter.painted(cell) : withMark(board(), cell, mark);
    if (isFirst) session.checkpoint();
    session.amend({ board: next, isPainting });
  }

  function onKey({ key }: KeyboardEvent, cell: number): boolean {
    const { isPainting } = session.game;
    const mark = MARK_KEYS[key.toLowerCase()];
    const next = isPainting ? painter.typed(key, cell) : mark && withMark(board(), cell, mark);
    if (!next) return !isPainting && coach.onKey(key);
    play(next);
    grid.announce();
    return true;
  }

  function repaint(): void {
    play(restarted(board()), true);
    grid.focus();
  }

  function draw(): void {
    const { board, isPainting } = session.game;
    const advice = coach.advice;
    const broken = isPainting ? [] : stars.conflicts(board);
    const isCoachs = advice?.isWalk && advice.hint.mistakes.length === 0;
    const shown = isCoachs
      ? { ...board, placed: advice.hint.placed, crossed: advice.hint.crossed }
      : board;
    const over = advice ? drawHint(board, advice) : conflicts(board.size, broken);
    grid.resize(board.size);
    const picture = drawStars(shown, over, isPainting ? allCells(board.size) : undefined);
    grid.draw(picture, (cell) => describe(shown, cell, broken.includes(cell)));
    painter.draw();
    for (const each of [coach.element, examiner.element, restart]) each.hidden = isPainting;
    setText(rules, `${rulesOf(board)} ${GESTURES}`);
    const standing = advice?.isWalk ? WALKING : standingOf(session.game, broken);
    layout.draw(titleOf(board), summaryOf(board), standing);
  }

  function update(): void {
    coach.reset();
    if (session.game.isPainting) examiner.stop();
    else examiner.examine(session.link());
    draw();
  }

  function leave(): void {
    coach.reset();
    examiner.stop();
  }

  session.onChange(update);
  return { element: layout.element, session, enter: update, leave };
}
