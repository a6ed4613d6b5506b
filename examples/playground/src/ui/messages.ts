// What the page tells the user outside any one control.

import { button } from "./controls.ts";
import { find, html } from "./dom.ts";
import { icon } from "./icons.ts";

/** Shows a message above the game, until it is dismissed or another takes its place. */
export function notify(text: string): void {
  const dismiss = button("Dismiss", dismissNotice, { icon: "close", kind: "bare" });
  const notice = html(
    "div",
    { class: "notice" },
    icon("warning"),
    html("p", { role: "alert" }, text),
    dismiss,
  );
  find("#notices").replaceChildren(notice);
  notice.scrollIntoView({ block: "nearest" });
}

export function dismissNotice(): void {
  find("#notices").replaceChildren();
}

/** Tells a screen reader what others can see for themselves. */
export function announce(text: string): void {
  find("#announcer").replaceChildren(html("p", {}, text));
}
