/** The numbers that advice takes from the arena (bench/arena.ts). */

/**
 * Allowances for what the search leaves out. They are chosen, not counted: after changing one, see
 * with `npx tsx bench/arena-match.ts 5000 1000000` that the arena still bears out `winChance`.
 */
export const ALLOWANCES = {
  /** A tile that has not come yet gets likelier, as if this share of those played were now seen. */
  thinning: 0.3,
  /** How much faster a hand improves than by its improving tiles, for each tile of the wall. */
  pacePerTile: 0.01,
  /** A hand that a discard has put out of reach is poorer than the typical one that it leads to. */
  setBackPace: 0.7,
  /** A hand with under this share of the typical improving tiles has a poor shape… */
  poorShape: 0.7,
  /** …which this share of the two suits' unseen tiles will mend. */
  mending: 0.25,
  /** What the average kong has taken, and must return if the hand ends unready. */
  kongPoints: 3,
  /** Void tiles that are kept now must be thrown about so many tiles later. */
  voidTileDelay: 6,
};

/**
 * How opponents play. To count these again, run `npm run build && npx tsx bench/arena-fit.ts`.
 *
 * A list by wall is for 0, 8, 16… tiles left. A rate of tiles is `byWall` times `byTile` (see
 * `kindOf`), with a row each for a suit in which none, one, two and all three opponents are void.
 */
export const RATES = {
  /** How often a tile is drawn, beside its share of the unseen ones. By the copies seen. */
  drawn: [
    {
      byWall: [0.73, 0.76, 0.78, 0.8, 0.83, 0.86, 0.94, 1.02],
      byTile: [0.9, 1.25, 1.62, 2.05, 0.88, 1.13, 1.35, 1.53, 0.86, 1.06, 1.19, 1.29],
    },
    {
      byWall: [0.99, 0.95, 0.93, 0.95, 0.97, 0.99, 1.02, 1.05],
      byTile: [0.94, 1.16, 1.31, 1.5, 0.94, 1.08, 1.15, 1.31, 0.94, 1.07, 1.08, 1.15],
    },
    {
      byWall: [2.05, 1.74, 1.53, 1.42, 1.33, 1.29, 1.23, 1.19],
      byTile: [0.91, 1.06, 1.13, 1.27, 0.93, 1.05, 1.09, 1.21, 0.94, 1.04, 1.06, 1.12],
    },
    {
      byWall: [1.56, 1.42, 1.37, 1.39, 1.5, 1.64, 1.64, 1.58],
      byTile: [0.8, 0.98, 1.2, 1.65, 0.78, 0.95, 1.13, 1.29, 0.77, 0.91, 1.05, 1.14],
    },
  ],
  /** The same for a tile that is thrown in an opponent's turn. */
  thrown: [
    {
      byWall: [0.66, 0.69, 0.75, 0.81, 0.82, 0.62, 0.22, 0.03],
      byTile: [1.09, 1.7, 2.18, 2.59, 0.82, 1.24, 1.62, 1.71, 0.61, 0.94, 1.24, 1.22],
    },
    {
      byWall: [0.96, 0.93, 0.93, 0.98, 1.01, 1.07, 1.15, 1.23],
      byTile: [1.05, 1.48, 1.83, 1.96, 0.93, 1.15, 1.37, 1.47, 0.85, 0.95, 1.09, 1.13],
    },
    {
      byWall: [1.84, 1.64, 1.49, 1.47, 1.6, 1.91, 2.27, 2.36],
      byTile: [0.95, 1.22, 1.3, 1.44, 0.92, 1.1, 1.11, 1.24, 0.92, 1.02, 1.03, 1.08],
    },
    {
      byWall: [1.52, 1.4, 1.37, 1.45, 1.81, 2.94, 3.92, 4.06],
      byTile: [0.85, 1.08, 1.27, 1.63, 0.79, 0.99, 1.13, 1.34, 0.77, 0.92, 1.05, 1.14],
    },
  ],
  /** The points that a discard gives each opponent. By the copies unseen. */
  danger: [
    {
      byWall: [0.258, 0.171, 0.114, 0.066, 0.032, 0.013, 0.005, 0.003],
      byTile: [0.208, 0.252, 0.502, 1.921, 0.365, 0.426, 0.709, 1.831, 0.579, 0.623, 0.96, 1.893],
    },
    {
      byWall: [0.156, 0.097, 0.074, 0.048, 0.025, 0.011, 0.004, 0.002],
      byTile: [0.219, 0.193, 0.369, 1.995, 0.359, 0.38, 0.559, 1.986, 0.716, 0.541, 0.713, 2.051],
    },
    {
      byWall: [0.067, 0.058, 0.044, 0.028, 0.015, 0.006, 0.002, 0.001],
      byTile: [0.178, 0.209, 0.381, 3.084, 0.356, 0.357, 0.557, 3.193, 0.547, 0.549, 0.683, 3.359],
    },
    { byWall: [0, 0, 0, 0, 0, 0, 0, 0], byTile: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1] },
  ],
  /** The same for the average discard. */
  dealtIn: [0.115, 0.083, 0.063, 0.043, 0.025, 0.013, 0.006, 0.004],
  /** For each tile of the wall, with one, two and three opponents: the chance that one wins. */
  leaving: [
    [0.0637, 0.0584, 0.0479, 0.0373, 0.0254, 0.013, 0, 0],
    [0.1056, 0.0937, 0.0779, 0.0591, 0.0368, 0.0161, 0.0053, 0],
    [0.1336, 0.1184, 0.0974, 0.0692, 0.0403, 0.0166, 0.0032, 0.0002],
  ],
  /** Likewise, the points paid for their self-draws and kongs. */
  paid: [
    [0.109, 0.0873, 0.0674, 0.0501, 0.0337, 0.0163, 0, 0],
    [0.123, 0.095, 0.0766, 0.0539, 0.0337, 0.0157, 0.0087, 0],
    [0.1219, 0.0939, 0.0696, 0.0478, 0.0276, 0.0121, 0.0041, 0.0021],
  ],
  /** When the wall runs out: the share of players who are not ready, and what one is owed. */
  unready: 0.19,
  owed: 1.4,
};
