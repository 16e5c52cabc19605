import { tsImport } from "tsx/esm/api";

/** A module of the solver, loaded by Node itself: vitest's wrappers make it several times slower. */
export function loadSolver(name) {
  return tsImport(`../../src/mahjong/${name}.ts`, import.meta.url);
}
