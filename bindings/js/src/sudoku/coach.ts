// Starts the core's coach, which gives hints, grades and ratings for every size and rule.
import { list, mustBe } from "../arguments.js";
import { LEVELS } from "../coach.js";
import { gridlet_variant_coach, gridlet_variant_coach_options } from "../generated/abi.js";
import { alloc, type Pointer, putBytes, textAt } from "../wasm/memory.js";
import { Constants, checked, wasm } from "../wasm/module.js";
import { putStruct } from "../wasm/struct.js";
import type { CoachOptions, Grid } from "./types.js";

/** In the core's options, this set of techniques means all of them. */
export const ALL_TECHNIQUES = 0n;

function techniqueNames(): [string, number][] {
  const names: [string, number][] = [];
  for (let number = 1; ; number++) {
    const name = textAt(wasm.gridlet_variant_technique_name(number));
    if (name === "unknown") return names;
    names.push([name, number]);
  }
}

export const TECHNIQUES = new Constants(techniqueNames());

export function techniqueSet(techniques: CoachOptions["techniques"]): bigint {
  if (techniques == null) return ALL_TECHNIQUES;
  if (typeof techniques === "string") {
    return wasm.gridlet_variant_techniques_up_to(LEVELS.numberOf("techniques", techniques));
  }
  const numbers = list("techniques", techniques, (name, item) => TECHNIQUES.numberOf(name, item));
  if (numbers.length === 0) throw mustBe("techniques", "a level or at least one name", techniques);
  return numbers.reduce((set, number) => set | (1n << BigInt(number)), 0n);
}

/** The arguments with which every call on a coach begins. */
export type Coach = readonly [state: Pointer, workspace: Pointer, room: number, puzzle: Pointer];

export const COACH_BUDGET = 200;

export function startCoach(puzzle: Pointer, solution: Grid, techniques: bigint, flags = 0): Coach {
  const room = wasm.gridlet_variant_coach_workspace(puzzle, techniques);
  const coach = [alloc(gridlet_variant_coach.size), alloc(room), room, puzzle] as const;
  const options = putStruct(gridlet_variant_coach_options, { techniques, flags });
  checked(wasm.gridlet_variant_coach_init(...coach, putBytes(solution), solution.length, options));
  return coach;
}
