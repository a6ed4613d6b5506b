import { call } from "./module.js";

export { type ErrorCode, GridletError } from "./error.js";
export * as queens from "./queens/index.js";
export * as stars from "./stars/index.js";
export * as sudoku from "./sudoku/index.js";
export type * from "./types.js";

/** The library's version, such as `1.2.3`. */
export const version: string = call("version");
