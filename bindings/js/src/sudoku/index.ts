export {
  countBatch,
  countBatchAsync,
  solveBatch,
  solveBatchAsync,
  validateBatch,
} from "./batch.js";
export { candidates, canonical, check, conflicts, isSolved, isValid } from "./check.js";
export { generate, generateAsync } from "./generate.js";
export { grade, gradeAsync, rate, rateAsync } from "./grade.js";
export { explain, explainAsync, follow, hint, hintAsync } from "./hint.js";
export { format, houses, puzzle, read, regions } from "./puzzle.js";
export { count, countAsync, solutions, solutionsAsync, solve, solveAsync } from "./solve.js";
export type * from "./types.js";
