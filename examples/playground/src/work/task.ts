import { button, status } from "../ui/controls.ts";
import { html } from "../ui/dom.ts";
import { announce } from "../ui/messages.ts";
import type { Jobs, Reply, Request } from "./worker.ts";

type Input<Job extends keyof Jobs> = Parameters<Jobs[Job]>[0];
type Output<Job extends keyof Jobs> = Parameters<Parameters<Jobs[Job]>[1]>[0];

/** A worker, with a progress bar and a stop button that show while it is busy. */
export class Task {
  readonly #label = status();
  readonly #bar = html("progress", { "aria-label": "Progress" });
  readonly element = html("div", { class: "task", hidden: true }, this.#label, this.#bar);
  #worker?: Worker;
  /** What had the keyboard's focus when the job began. */
  #opener: Element | null = null;
  #settle?: (isFinished: boolean) => void;

  constructor() {
    const stop = (): void => {
      this.stop();
      announce("Stopped.");
    };
    this.element.append(button("Stop", stop, { icon: "stop" }));
  }

  get isBusy(): boolean {
    return this.#settle !== undefined;
  }

  set progress(share: number) {
    this.#bar.value = share;
  }

  /** Runs a job in place of any other. Resolves to false if it was stopped, and rejects if it threw. */
  async run<Job extends keyof Jobs>(
    label: string,
    job: Job,
    input: Input<Job>,
    onValue: (value: Output<Job>) => void,
  ): Promise<boolean> {
    this.stop();
    this.#worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    const worker = this.#worker;
    this.#opener = document.activeElement;
    this.#bar.removeAttribute("value");
    this.element.hidden = false;
    this.#label.textContent = `${label}…`;

    return new Promise((resolve, reject) => {
      this.#settle = resolve;
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if (data.kind === "value") return onValue(data.value as Output<Job>);
        if (data.kind === "failed") reject(new Error(data.cause));
        this.#end(true);
      };
      worker.onerror = () => {
        reject(new Error("the worker could not be loaded, so reload the page"));
        this.stop();
      };
      worker.postMessage({ job, input } satisfies Request);
    });
  }

  /** Ending the worker stops a job at once, wherever it is. The next job starts another. */
  stop(): void {
    if (this.isBusy) this.dispose();
  }

  dispose(): void {
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#end(false);
  }

  #end(isFinished: boolean): void {
    if (this.element.contains(document.activeElement) && this.#opener instanceof HTMLElement)
      this.#opener.focus();
    this.element.hidden = true;
    this.#settle?.(isFinished);
    this.#settle = undefined;
  }
}
