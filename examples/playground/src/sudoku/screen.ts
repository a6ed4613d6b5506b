import { sudoku } from "gridlet";
import { Grid } from "../board/grid.ts";
import { Session } from "../state/session.ts";
import { Coach } from "../ui/coach.ts";
import { aside, button, card, enable, group } from "../ui/controls.ts";
import { html, setText } from "../ui/dom.ts";
import { Examiner } from "../ui/examiner.ts";
import { announce } from "../ui/messages.ts";
import { help, historyButtons, Layout, type Screen, WALKING } from "../ui/screen.ts";
import { listed } from "../ui/words.ts";
import { puzzleButtons } from "./dialogs.ts";
import * as moves from "./game.ts";
import { digitOfKey, Keypad } from "./keypad.ts";
import { drawSudoku } from "./picture.ts";
import { gameScene, hintScene, subjectOf } from "./scene.ts";
import { contentOf, rulesOf, standingOf, summaryOf, surroundings, titleOf } from "./words.ts";

const STARTER = {
  puzzle: ".9.584..686.1...7..........7..65.9....1...4....2.48..5..........2...6.581..925.4.",
};
const KEYS = {
  "1–9, A–P": "Write a digit",
  "Shift+digit": "Write a note",
  Space: "Switch notes on or off",
  Delete: "Erase",
  "?": "Ask for a hint, or for more of it",
};

export function sudokuScreen(): Screen {
  const session = new Session(moves.format, STARTER);
  const puzzle = (): sudoku.Puzzle => session.game.puzzle;
  const play = (next: sudoku.Puzzle, isEditing = session.game.isEditing): void =>
    session.play({ puzzle: next, isEditing });
  let isForNotes = false;

  const grid = new Grid("Sudoku", { key: onKey, move: draw });
  const keypad = new Keypad((digit) => write(digit, isForNotes));
  const erase = button("Erase", () => write(0, false), { icon: "erase" });
  const notes = button("Notes", toggleNotes, { icon: "pencil" });
  const fill = button("Fill notes", () => play(moves.withNotesFilled(puzzle())), { icon: "fill" });
  const coach = new Coach<sudoku.Hint>({
    ask: (task, isWalk, onHint) =>
      task.run("Thinking", isWalk ? "explainSudoku" : "hintSudoku", puzzle(), onHint),
    follow: (hint) => play(moves.withHint(puzzle(), hint)),
    redraw() {
      draw();
      const cell = coach.advice && subjectOf(coach.advice);
      if (cell !== undefined) grid.reveal(cell);
    },
  });
  const restart = button("Restart", () => play(moves.restarted(puzzle())), { icon: "clear" });
  const edit = button("Edit", () => setEditing(true), { icon: "pencil" });
  const examiner = new Examiner(
    {
      ask: (task, onFindings) =>
        task.run("Checking", "examineSudoku", moves.restarted(puzzle()), onFindings),
      fillIn: (solution) => play(moves.withSolution(puzzle(), solution), false),
    },
    restart,
    edit,
  );
  const done = button("Done", () => setEditing(false), { icon: "check", kind: "primary" });
  const editor = card(
    "Typing in a puzzle",
    aside(
      "What you write now is a given, and the puzzle is checked as you go. On a keyboard, type straight through, with 0 for a blank.",
    ),
    done,
  );
  const rules = html("p");
  const layout = new Layout({
    actions: puzzleButtons(session, () => grid.focus()),
    board: grid.element,
    panel: [
      keypad.element,
      group("Moves", "tools", ...historyButtons(session), erase, notes, fill),
      coach.element,
      editor,
      examiner.element,
      help(rules, KEYS),
    ],
  });

  function write(digit: number, isNote: boolean): void {
    const cell = grid.cursor;
    if (session.game.isEditing) play(moves.withGiven(puzzle(), cell, digit));
    else if (isNote && digit) play(moves.withNoteToggled(puzzle(), cell, digit));
    else play(moves.withEntry(puzzle(), cell, puzzle().entries[cell] === digit ? 0 : digit));
    grid.announce();
  }

  function toggleNotes(): void {
    isForNotes = !isForNotes;
    announce(isForNotes ? "Notes on." : "Notes off.");
    draw();
  }

  function setEditing(isEditing: boolean): void {
    play(moves.restarted(puzzle()), isEditing);
    grid.focus();
  }

  function onKey(event: KeyboardEvent): boolean {
    const digit = digitOfKey(event, puzzle().size);
    // Some layouts need Shift to type a figure at all.
    const isShifted = event.shiftKey && !/^\d$/.test(event.key);
    if (event.key === " ") toggleNotes();
    else if (digit !== undefined) write(digit, isForNotes !== isShifted);
    else return !session.game.isEditing && coach.onKey(event.key);
    // A puzzle can be typed straight through, with 0 or . for a blank.
    if (session.game.isEditing && digit !== undefined && event.key.length === 1) grid.advance();
    return true;
  }

  function draw(): void {
    const { puzzle, isEditing } = session.game;
    const [advice, broken, places] = [coach.advice, sudoku.conflicts(puzzle), surroundings(puzzle)];
    grid.resize(puzzle.size);
    const scene = advice ? hintScene(puzzle, advice) : gameScene(puzzle, grid.cursor, broken);
    grid.draw(drawSudoku(puzzle, scene), (cell) => {
      const content = contentOf(
        scene.digits[cell] ?? 0,
        puzzle.givens[cell] !== 0,
        scene.notes[cell],
      );
      return listed([content, broken.includes(cell) && "in conflict", places[cell]]);
    });
    keypad.draw(puzzle.size, isForNotes && !isEditing);
    notes.ariaPressed = String(isForNotes && !isEditing);
    for (const each of [notes, fill]) enable(each, !isEditing);
    for (const each of [coach.element, restart, edit]) each.hidden = isEditing;
    editor.hidden = !isEditing;
    setText(rules, rulesOf(puzzle));
    layout.draw(
      titleOf(puzzle),
      summaryOf(puzzle),
      advice?.isWalk ? WALKING : standingOf(session.game, broken),
    );
  }

  function update(): void {
    coach.reset();
    examiner.examine(session.link());
    draw();
  }

  function leave(): void {
    coach.reset();
    examiner.stop();
  }

  session.onChange(update);
  return { element: layout.element, session, enter: update, leave };
}
