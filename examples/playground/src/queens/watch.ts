import { queens } from "gridlet";
import { aside, button, card, enable, fact, Menu, relabel, row } from "../ui/controls.ts";
import { html } from "../ui/dom.ts";
import { announce } from "../ui/messages.ts";
import { figure } from "../ui/words.ts";
import { gameOf } from "./game.ts";
import type { Mode, View } from "./mode.ts";

const SPEEDS = [
  { name: "Slow", milliseconds: 600, steps: 1 },
  { name: "Steady", milliseconds: 150, steps: 1 },
  { name: "Fast", milliseconds: 25, steps: 1 },
  { name: "A blur", milliseconds: 25, steps: 200 },
] as const;

/** The search, one queen placed or lifted at a time. A step is so short that it needs no worker. */
export function watchMode(redraw: () => void): Mode {
  const speed = new Menu("Speed", SPEEDS, SPEEDS[1], ({ name }) => name);
  const toggle = button("Play", () => (timer === undefined ? run() : pause()), {
    icon: "play",
    kind: "primary",
  });
  const step = button("Step", stepOnce, { icon: "forward" });
  const tally = html("dl", { class: "facts" });
  let search = new queens.Search(1);
  let state: ReturnType<typeof search.step> = "paused";
  let counts = { Placed: 0, Lifted: 0, Solutions: 0 };
  let lastMove = "";
  let timer: number | undefined;

  const depth = (): number => search.placement.filter((column) => column !== null).length;

  function advance(): void {
    const before = depth();
    // A step may try a square and reject it at once, which leaves nothing to see.
    do state = search.step();
    while (state === "paused" && depth() === before);
    const after = depth();
    if (after > before) counts.Placed += after - before;
    else counts.Lifted += before - after;
    if (state === "solution") counts.Solutions++;
    lastMove =
      after > before ? `Placed a queen in row ${after}.` : `Lifted the queen from row ${before}.`;
  }

  function run(): void {
    timer = setTimeout(run, speed.value.milliseconds);
    let steps = 0;
    do advance();
    while (++steps < speed.value.steps && state === "paused");
    if (state === "paused") draw();
    else pause();
  }

  function pause(): void {
    clearTimeout(timer);
    timer = undefined;
    draw();
  }

  function stepOnce(): void {
    advance();
    pause();
    announce(lastMove);
  }

  function restart(n: number): void {
    [search, state, counts] = [
      new queens.Search(n),
      "paused",
      { Placed: 0, Lifted: 0, Solutions: 0 },
    ];
    pause();
  }

  function draw(): void {
    relabel(toggle, timer === undefined ? "Play" : "Pause", timer === undefined ? "play" : "pause");
    for (const each of [toggle, step]) enable(each, state !== "finished");
    tally.replaceChildren(
      ...Object.entries(counts).map(([name, count]) => fact(name, figure(count))),
    );
    redraw();
  }

  function view(): View {
    const text = {
      paused: timer === undefined ? "Paused" : "Searching",
      solution: `Solution ${counts.Solutions}`,
      finished: "The search is over",
    }[state];
    return {
      game: gameOf(search.placement),
      standing: { text, mood: state === "solution" ? "solved" : undefined },
      showsAttacks: true,
    };
  }

  const again = button("Restart", () => restart(search.placement.length), { icon: "first" });
  const about = aside(
    "Each row takes a queen on its next safe square that leaves room below. Where there is none, the queen above is lifted.",
  );
  return {
    name: "Watch",
    element: card("Watch the search", row(toggle, step, again), tally, speed.element, about),
    start: ({ n }) => restart(n),
    stop: pause,
    view,
  };
}
