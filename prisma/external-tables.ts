/** The search index, which only the migrations describe. Prisma's tools must not take it for drift. */
export const EXTERNAL_TABLES = {
  prisma: ["", "_config", "_data", "_docsize", "_idx"].map((suffix) => `PuzzleGrams${suffix}`),
  "prisma/postgresql": ["public.PuzzleGrams"],
};
