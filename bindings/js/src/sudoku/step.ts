// Reads the coach's last hint into plain data.
import { levelOf, stagesOf } from "../coach.js";
import {
  C,
  gridlet_variant_candidate,
  gridlet_variant_hint,
  gridlet_variant_link,
  type gridlet_variant_unit,
} from "../generated/abi.js";
import { alloc, bitsOf, type Pointer, u32At, u32sAt } from "../wasm/memory.js";
import { checked, constants, wasm } from "../wasm/module.js";
import { readStruct, readStructs, type Struct } from "../wasm/struct.js";
import { type Coach, TECHNIQUES } from "./coach.js";
import type { Candidate, Grid, Hint, House, Link, Unit } from "./types.js";

const REASONS = constants("VARIANT_REASON_");
const PAGE = 4096;

/** How many of a C link's candidates and units each reason uses. */
const GROUNDS: Record<Link["reason"], [candidates: number, units: number]> = {
  supposed: [0, 0],
  excluded: [1, 0],
  last: [1, 1],
  "no-room": [0, 2],
  "no-sum": [0, 0],
  contradiction: [1, 0],
  cases: [0, 1],
  ends: [2, 0],
  cycle: [2, 0],
};

/** What stays the same from one hint to the next. */
export interface Lesson {
  coach: Coach;
  houses: House[];
  phrases: Pointer;
}

/** A list of any length, from a C function that copies a page of it. */
function paged<T>(
  struct: Struct<T>,
  copy: (first: number, page: Pointer, count: Pointer) => number,
): T[] {
  const [page, count] = [alloc(PAGE * struct.size), alloc(4)];
  const items: T[] = [];
  do {
    checked(copy(items.length, page, count));
    items.push(...readStructs(struct, page, u32At(count)));
  } while (u32At(count) === PAGE);
  return items;
}

function linkOf(link: gridlet_variant_link, houses: House[]): Link {
  const reason = REASONS.nameOf(link.reason);
  const [candidates, units] = GROUNDS[reason];
  const unitOf = ({ index, digit }: gridlet_variant_unit): Unit =>
    digit === 0 ? { cell: index } : { house: houses[index] as House, digit };
  const isForced = reason === "excluded" || reason === "last";
  return {
    cell: link.candidate.cell,
    digit: link.candidate.digit,
    true: link.is_true === 1,
    depth: link.depth,
    reason,
    from: link.candidates.slice(0, candidates),
    units: link.units.slice(0, units).map(unitOf),
    cause: isForced ? (link.candidates[0] as Candidate) : null,
  };
}

export function hintAt(at: Pointer, { coach, houses, phrases }: Lesson, digits: Grid): Hint {
  const hint = readStruct(gridlet_variant_hint, at);
  const listed = (list: number) =>
    paged(gridlet_variant_candidate, (first, page, count) =>
      wasm.gridlet_variant_coach_list(...coach, list, first, page, PAGE, count),
    );
  const links = paged(gridlet_variant_link, (first, page, count) =>
    wasm.gridlet_variant_coach_links(...coach, first, page, PAGE, count),
  );
  const stages = stagesOf((stage, ...output) =>
    wasm.gridlet_variant_coach_text(...coach, stage, phrases, 0, ...output),
  );
  const masks = alloc(digits.length * Uint32Array.BYTES_PER_ELEMENT);
  checked(wasm.gridlet_variant_coach_candidates(...coach, masks, digits.length));
  const named = (numbers: number[], count: number) =>
    numbers.slice(0, count).map((number) => houses[number] as House);
  return {
    technique: TECHNIQUES.nameOf(hint.technique),
    level: levelOf(hint.level),
    score: hint.score / 10,
    text: stages[3],
    stages,
    placements: listed(C.VARIANT_LIST_PLACEMENTS),
    eliminations: listed(C.VARIANT_LIST_ELIMINATIONS),
    pattern: listed(C.VARIANT_LIST_PATTERN),
    extras: listed(C.VARIANT_LIST_EXTRAS),
    helpers: listed(C.VARIANT_LIST_HELPERS),
    houses: named(hint.houses, hint.house_count),
    covers: named(hint.covers, hint.cover_count),
    cage: hint.cage === C.VARIANT_NO_CAGE ? null : hint.cage,
    links: links.map((link) => linkOf(link, houses)),
    digits,
    candidates: Array.from(u32sAt(masks, digits.length), bitsOf),
  };
}
