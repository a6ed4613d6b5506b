// The layout and the controls that all three games share.

import type { Session } from "../state/session.ts";
import { aside, button, enable, field, group, status } from "./controls.ts";
import { openDialog } from "./dialog.ts";
import { type Child, html, setText } from "./dom.ts";

export interface Screen {
  element: HTMLElement;
  session: Pick<Session<unknown>, "open" | "undo" | "redo">;
  enter(): void;
  /** Stops all its work. */
  leave(): void;
}

export interface Standing {
  text: string;
  mood?: "solved" | "broken" | "walking";
}

export const WALKING: Standing = {
  text: "Your own game is unchanged",
  mood: "walking",
};

export class Layout {
  readonly #title = html("h1");
  readonly #summary = html("p");
  readonly #standing = status("standing");
  readonly element: HTMLElement;

  constructor(parts: { actions: Child[]; board: HTMLElement; panel: Child[] }) {
    const heading = html("div", { class: "heading" }, this.#title, this.#summary);
    parts.board.append(this.#standing);
    this.element = html(
      "div",
      { class: "game" },
      html("div", { class: "titlebar" }, heading, group("Puzzle", "actions", ...parts.actions)),
      parts.board,
      html("div", { class: "panel" }, ...parts.panel),
    );
  }

  draw(title: string, summary: string, standing: Standing): void {
    setText(this.#title, title);
    setText(this.#summary, summary);
    setText(this.#standing, standing.text);
    this.element.dataset.mood = standing.mood ?? "";
  }
}

export function historyButtons<Game>(session: Session<Game>): HTMLElement[] {
  const undo = button("Undo", () => session.undo(), { icon: "undo" });
  const redo = button("Redo", () => session.redo(), { icon: "redo" });
  const draw = (): void => {
    enable(undo, session.canUndo);
    enable(redo, session.canRedo);
  };
  session.onChange(draw);
  draw();
  return [undo, redo];
}

export function shareButton(link: () => string): HTMLElement {
  function open(): void {
    const input = html("input", { type: "text", readonly: true, value: link() });
    const result = status("aside");
    input.addEventListener("focus", () => input.select());
    async function submit(): Promise<boolean> {
      try {
        await navigator.clipboard.writeText(input.value);
      } catch {
        input.focus();
        throw new Error("the browser would not copy the link, so it is selected for you to copy");
      }
      result.textContent = "Copied.";
      return false;
    }
    const fields = [aside("The whole puzzle is in the link itself."), field("Link", input), result];
    openDialog({ title: "Share this puzzle", fields, verb: "Copy link", exit: "Close", submit });
  }
  return button("Share", open, { icon: "link" });
}

/** The rules and the keys, folded away. */
export function help(rules: HTMLElement, keys: Record<string, string>): HTMLElement {
  const all = { Arrows: "Move around the board", ...keys, "Ctrl+Z, Ctrl+Y": "Undo and redo" };
  const rows = Object.entries(all).flatMap(([key, does]) => [
    html("dt", {}, html("kbd", {}, key)),
    html("dd", {}, does),
  ]);
  const details = html("details", {}, html("summary", {}, "Keyboard"), html("dl", {}, ...rows));
  return html("section", { class: "card help" }, html("h2", {}, "How to play"), rules, details);
}
