/**
 * How opponents play, as counted over 40,000 rounds of the arena. Do not edit: to fit them
 * again, run `npm run build && npx tsx bench/arena-fit.ts`.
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
      byWall: [0.94, 0.75, 0.77, 0.8, 0.79, 0.59, 0.21, 0.02],
      byTile: [1.14, 1.69, 2.11, 2.47, 0.85, 1.22, 1.55, 1.61, 0.62, 0.92, 1.17, 1.15],
    },
    {
      byWall: [1.52, 1.18, 1.13, 1.11, 1.09, 1.1, 1.14, 0.95],
      byTile: [1.09, 1.42, 1.68, 1.79, 0.96, 1.09, 1.25, 1.33, 0.88, 0.9, 0.99, 1.02],
    },
    {
      byWall: [3.08, 2.17, 1.87, 1.73, 1.77, 1.99, 2.25, 1.81],
      byTile: [1, 1.18, 1.19, 1.27, 0.98, 1.05, 1.01, 1.09, 0.97, 0.97, 0.92, 0.95],
    },
    {
      byWall: [2.18, 1.51, 1.39, 1.38, 1.65, 2.72, 3.79, 3.12],
      byTile: [0.9, 1.09, 1.25, 1.57, 0.84, 0.99, 1.1, 1.27, 0.81, 0.92, 1.02, 1.08],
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
    [0.088, 0.0606, 0.0469, 0.0337, 0.0205, 0.0091, 0, 0],
    [0.1512, 0.104, 0.0823, 0.0589, 0.0339, 0.0133, 0.0038, 0],
    [0.1981, 0.1406, 0.1119, 0.0763, 0.0426, 0.017, 0.0032, 0.0002],
  ],
  /** Likewise, the points paid for their self-draws and kongs. */
  paid: [
    [0.1506, 0.0907, 0.066, 0.0452, 0.0272, 0.0114, 0, 0],
    [0.1761, 0.1055, 0.081, 0.0536, 0.0311, 0.0131, 0.0062, 0],
    [0.1807, 0.1115, 0.0799, 0.0526, 0.0292, 0.0124, 0.0041, 0.0017],
  ],
  /** When the wall runs out: the share of players who are not ready, and what one is owed. */
  unready: 0.19,
  owed: 1.4,
};
