// Turns the options of `generate` into what the core's generators take.
import { integer, mustBe, pair } from "../arguments.js";
import { GridletError } from "../error.js";
import { C, type gridlet_variant_order } from "../generated/abi.js";
import { TECHNIQUES } from "./coach.js";
import type { GenerateOptions, Range } from "./types.js";

/** Beyond any number of clues and any rating. The core takes it for an open end. */
const OPEN_END = 0xffff;
const KILLERS = new Map<unknown, number>([
  [false, C.VARIANT_KILLER_NO],
  [true, C.VARIANT_KILLER_CAGES_ONLY],
  ["no-givens", C.VARIANT_KILLER_CAGES_ONLY],
  ["with-givens", C.VARIANT_KILLER_WITH_GIVENS],
]);

export function killerOf({ killer }: GenerateOptions): number {
  const number = KILLERS.get(killer ?? false);
  if (number === undefined) throw mustBe("killer", "true, false, no-givens or with-givens", killer);
  return number;
}

/** Both ends of a range in the core's units, or zeros for no demand. */
function endsOf(name: string, range: Range | undefined, unitsOf: (end: unknown) => number) {
  if (range == null) return [0, 0] as const;
  const [low, high] =
    typeof range === "number" ? [range, range] : pair(name, range, "a number or two");
  const [least, greatest] = [
    low == null ? 0 : unitsOf(low),
    high == null ? OPEN_END : unitsOf(high),
  ];
  if (least <= greatest && greatest > 0) return [least, greatest] as const;
  throw new GridletError(`${name} must be a range that rises, and ends above 0`);
}

function tenthsOf(rating: unknown): number {
  if (typeof rating === "number" && rating >= 0 && rating <= 25) return Math.round(rating * 10);
  throw mustBe("rating", "a number from 0 to 25", rating);
}

export function orderOf(
  options: GenerateOptions,
  level: number,
  cells: number,
): gridlet_variant_order {
  const clues = endsOf("clues", options.clues, (end) => integer("clues", end, 0, cells));
  const ratings = endsOf("rating", options.rating, tenthsOf);
  return {
    level,
    technique: options.requires == null ? 0 : TECHNIQUES.numberOf("requires", options.requires),
    min_rating: ratings[0],
    max_rating: ratings[1],
    min_clues: clues[0],
    max_clues: clues[1],
  };
}

/** Names the demand that the core refuses, by asking it about each alone. */
export function refusal(
  order: gridlet_variant_order,
  isTaken: (part: Partial<gridlet_variant_order>) => boolean,
): GridletError {
  const { technique, min_rating, max_rating, min_clues, max_clues } = order;
  const name = TECHNIQUES.nameOf(technique);
  const causes = [
    [
      { min_clues, max_clues },
      "clues must leave some cell blank, and a killer without givens has none",
    ],
    [{ min_rating, max_rating }, "rating is below that of any step"],
    [{ technique }, `${name} is no step of a solve under these rules`],
  ] as const;
  const cause = causes.find(([part]) => !isTaken(part))?.[1];
  return new GridletError(cause ?? `${name} is harder than the difficulty allows`);
}
