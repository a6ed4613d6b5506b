// Shows the game that the address names, and opens the puzzle of a link.

import { queensScreen } from "./queens/screen.ts";
import { starsScreen } from "./stars/screen.ts";
import { readQuery, splitLink } from "./state/link.ts";
import { sudokuScreen } from "./sudoku/screen.ts";
import { find } from "./ui/dom.ts";
import { dismissNotice, notify } from "./ui/messages.ts";
import type { Screen } from "./ui/screen.ts";
import { themeButton } from "./ui/theme.ts";
import { causeOf, sentence } from "./ui/words.ts";

const GAMES = new Map([
  ["sudoku", sudokuScreen],
  ["stars", starsScreen],
  ["queens", queensScreen],
]);
const screens = new Map<string, Screen>();
let current: Screen | undefined;

function show(name: string, create: () => Screen): Screen {
  current?.leave();
  current = screens.get(name) ?? create();
  screens.set(name, current);
  find("#screen").replaceChildren(current.element);
  current.enter();

  for (const link of document.querySelectorAll<HTMLAnchorElement>("nav a")) {
    link.ariaCurrent = link.hash === `#${name}` ? "page" : null;
    if (link.ariaCurrent) document.title = `${link.textContent} · gridlet`;
  }
  // Without the puzzle in the address, a reload resumes whatever is being played by then.
  history.replaceState(null, "", `#${name}`);
  return current;
}

function route(): void {
  const { name, query } = splitLink(location.hash);
  const create = GAMES.get(name);
  dismissNotice();
  document.querySelector("dialog")?.close();
  const screen = create ? show(name, create) : show("sudoku", sudokuScreen);
  try {
    if (name && !create) throw new Error(`there is no game called "${name.slice(0, 40)}"`);
    if (query) screen.session.open(readQuery(query));
  } catch (error) {
    notify(sentence(`This link cannot be opened: ${causeOf(error)}`));
  }
}

function onKey(event: KeyboardEvent): void {
  if (document.querySelector("dialog") || !(event.ctrlKey || event.metaKey)) return;
  const key = event.key.toLowerCase();
  if (key === "y" || (key === "z" && event.shiftKey)) current?.session.redo();
  else if (key === "z") current?.session.undo();
  else return;
  event.preventDefault();
}

find(".masthead").append(themeButton());
addEventListener("hashchange", route);
addEventListener("keydown", onKey);
addEventListener("unhandledrejection", ({ reason }) => notify(sentence(causeOf(reason))));
route();
