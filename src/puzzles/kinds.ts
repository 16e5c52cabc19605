export const PUZZLE_KINDS = ["WAITS", "DISCARD", "MOVE"] as const;
export type PuzzleKind = (typeof PUZZLE_KINDS)[number];
