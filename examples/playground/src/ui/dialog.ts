import { Task } from "../work/task.ts";
import { button, row } from "./controls.ts";
import { type Child, html } from "./dom.ts";
import { causeOf, sentence } from "./words.ts";

interface Form {
  title: string;
  fields: Child[];
  verb: string;
  /** The label of the button that only closes it. */
  exit?: string;
  /** May be async. The dialog stays open if it gives false, or if it throws, and then shows why. */
  submit(task: Task): unknown;
}

/** Opens a modal form. Closing it stops its work. */
export function openDialog({ title, fields, verb, exit = "Cancel", submit }: Form): void {
  const task = new Task();
  const problem = html("p", { class: "problem", role: "alert" });
  const cancel = button(exit, () => dialog.close());
  const confirm = html("button", { class: "primary" }, verb);
  const heading = html("h2", { id: "dialog-title" }, title);
  const form = html("form", {}, heading, ...fields, problem, task.element, row(cancel, confirm));
  const dialog = html("dialog", { "aria-labelledby": heading.id }, form);

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    problem.textContent = "";
    try {
      if ((await submit(task)) !== false) dialog.close();
    } catch (error) {
      problem.textContent = sentence(causeOf(error));
    }
  });
  dialog.addEventListener("close", () => {
    task.dispose();
    dialog.remove();
  });
  document.body.append(dialog);
  dialog.showModal();
}
