import { readItem, writeItem } from "../state/storage.ts";
import { button } from "./controls.ts";

const KEY = "gridlet.theme";

/** Switches between light and dark. The page follows the system for as long as the two agree. */
export function themeButton(): HTMLElement {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const systemTheme = (): string => (system.matches ? "dark" : "light");
  let chosen = readItem(KEY);

  const element = button("Dark theme", toggle, { icon: "theme", kind: "bare" });
  function toggle(): void {
    const theme = element.ariaPressed === "true" ? "light" : "dark";
    chosen = theme === systemTheme() ? "" : theme;
    writeItem(KEY, chosen);
    show();
  }
  function show(): void {
    const theme = chosen || systemTheme();
    document.documentElement.dataset.theme = theme;
    element.ariaPressed = String(theme === "dark");
  }

  system.addEventListener("change", show);
  show();
  return element;
}
