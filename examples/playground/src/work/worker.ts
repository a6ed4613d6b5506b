// Runs one job at a time, and posts each value that it reports.

import { causeOf } from "../ui/words.ts";
import { jobs } from "./jobs.ts";

export type Jobs = typeof jobs;
export type Request = { job: keyof Jobs; input: unknown };
export type Reply =
  { kind: "value"; value: unknown } | { kind: "done" } | { kind: "failed"; cause: string };

const reply = (message: Reply): void => postMessage(message);

addEventListener("message", async ({ data: { job, input } }: MessageEvent<Request>) => {
  try {
    await jobs[job](input as never, (value: unknown) => reply({ kind: "value", value }));
    reply({ kind: "done" });
  } catch (error) {
    reply({ kind: "failed", cause: causeOf(error) });
  }
});
