// Buttons, fields and cards.

import { type Child, html } from "./dom.ts";
import { type Icon, icon } from "./icons.ts";

interface Look {
  icon?: Icon;
  /** A `bare` button shows only its icon. */
  kind?: "primary" | "bare" | "key";
}

export function button(label: string, action: () => void, look: Look = {}): HTMLButtonElement {
  const title = look.kind === "bare" && label;
  const element = html(
    "button",
    { type: "button", class: look.kind, title },
    look.icon && icon(look.icon),
  );
  element.append(html("span", {}, label));
  element.addEventListener("click", () => element.ariaDisabled !== "true" && action());
  return element;
}

/** Leaves the same label alone, since replacing it could swallow a click. */
export function relabel(element: HTMLButtonElement, label: string, name: Icon): void {
  if (element.textContent !== label) element.replaceChildren(icon(name), html("span", {}, label));
}

/** Unlike `disabled`, this leaves the keyboard's focus where it is. */
export function enable(element: HTMLElement, isEnabled: boolean): void {
  element.ariaDisabled = String(!isEnabled);
}

/** A menu of values. Read it through `value`, which has their type. */
export class Menu<Value> {
  readonly select = html("select");
  readonly element: HTMLElement;
  #values: readonly Value[] = [];
  readonly #name: (value: Value) => string;

  constructor(
    label: string,
    values: readonly Value[],
    value: Value,
    name: (value: Value) => string = String,
  ) {
    this.element = field(label, this.select);
    this.#name = name;
    this.offer(values, value);
  }

  get value(): Value {
    return this.#values[this.select.selectedIndex] as Value;
  }

  set value(value: Value) {
    this.select.selectedIndex = Math.max(0, this.#values.indexOf(value));
  }

  /** Replaces the choices, and keeps the chosen one if it is among them. */
  offer(values: readonly Value[], value = this.value): void {
    this.#values = values;
    this.select.replaceChildren(...values.map((each) => html("option", {}, this.#name(each))));
    this.value = value;
  }
}

let fields = 0;

export function field(label: string, control: HTMLElement): HTMLElement {
  control.id = `field-${++fields}`;
  return html("div", { class: "field" }, html("label", { for: control.id }, label), control);
}

/** A checkbox, or with a `group` a radio button. */
export function option(
  label: string,
  group?: string,
): { element: HTMLElement; input: HTMLInputElement } {
  const input = html("input", { type: group ? "radio" : "checkbox", name: group });
  return { element: html("label", { class: "option" }, input, html("span", {}, label)), input };
}

export const group = (label: string, look: string, ...children: Child[]): HTMLElement =>
  html("div", { role: "group", "aria-label": label, class: look }, ...children);

export const row = (...children: Child[]): HTMLElement =>
  html("div", { class: "row" }, ...children);

export const aside = (text: string): HTMLElement => html("p", { class: "aside" }, text);

/** An entry of a `<dl class="facts">`. */
export const fact = (name: string, value: string): HTMLElement =>
  html("div", {}, html("dt", {}, name), html("dd", {}, value));

export const card = (title: string, ...children: Child[]): HTMLElement =>
  html("section", { class: "card" }, html("h2", {}, title), ...children);

/** A paragraph that screen readers read out when it changes. */
export const status = (look?: string): HTMLElement => html("p", { role: "status", class: look });
