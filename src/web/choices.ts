import type { PuzzleOrder, Rules, Theme } from "./generated/operations.js";
import { english } from "./language/english.js";

// The compiler makes every language name every value of these enums, so the lists are complete.
export const RULES = Object.keys(english.rules) as Rules[];
export const THEMES = Object.keys(english.themes) as Theme[];
export const ORDERS = Object.keys(english.orders) as PuzzleOrder[];

export const DIFFICULTIES = ["1", "2", "3", "4", "5"] as const;
export const WAIT_COUNTS = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"] as const;
