/** The numbers that advice takes from the arena (bench/arena.ts). */

/**
 * Allowances for what the search leaves out. They are chosen, not counted: after changing one, see
 * with `npx tsx bench/arena-match.ts estimates 2000 1000000` that the arena still bears the figures out.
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
  /** What a later kong takes on average, and must return if the hand ends unready. */
  kongPoints: 3,
  /** Void tiles that are kept now must be thrown about so many tiles later. */
  voidTileDelay: 6,
  /** Dealing in costs this share of what it pays: a ready opponent would often have won anyway. */
  dealingIn: 0.4,
  /** How many times as likely the suit of a player's first discard is to be void as another. */
  firstDiscardVoid: 20,
  /** How often the tiles from the exchange make another void suit the best. */
  voidSuitChanges: 0.1,
};

/**
 * How opponents play. To fit all that follows again, run `npm run build && npx tsx bench/arena-fit.ts`.
 *
 * A list by wall is for 0, 8, 16… tiles left. A rate of tiles is `byWall` times `byTile` (see
 * `kindOf`), with a row each for a suit in which none, one, two and all three opponents are void.
 */
export const RATES = {
  /** How often a tile is drawn, beside its share of the unseen ones. By the copies seen. */
  drawn: [
    {
      byWall: [0.74, 0.75, 0.78, 0.8, 0.83, 0.86, 0.94, 1.02],
      byTile: [0.89, 1.25, 1.61, 2.05, 0.87, 1.16, 1.34, 1.56, 0.85, 1.05, 1.18, 1.3],
    },
    {
      byWall: [0.99, 0.96, 0.95, 0.95, 0.97, 1, 1.03, 1.05],
      byTile: [0.93, 1.16, 1.31, 1.49, 0.94, 1.11, 1.15, 1.28, 0.93, 1.06, 1.1, 1.13],
    },
    {
      byWall: [1.95, 1.74, 1.52, 1.41, 1.35, 1.29, 1.24, 1.19],
      byTile: [0.89, 1.06, 1.14, 1.35, 0.93, 1.05, 1.07, 1.25, 0.95, 1.04, 1.05, 1.12],
    },
    {
      byWall: [1.55, 1.43, 1.38, 1.4, 1.49, 1.69, 1.72, 1.61],
      byTile: [0.8, 0.97, 1.22, 1.66, 0.78, 0.95, 1.12, 1.28, 0.75, 0.92, 1.06, 1.15],
    },
  ],
  /** The same for a tile that is thrown in an opponent's turn. */
  thrown: [
    {
      byWall: [0.66, 0.69, 0.76, 0.81, 0.82, 0.63, 0.22, 0.03],
      byTile: [1.08, 1.66, 2.17, 2.59, 0.81, 1.27, 1.61, 1.7, 0.61, 0.94, 1.24, 1.22],
    },
    {
      byWall: [0.89, 0.88, 0.93, 0.97, 1.02, 1.07, 1.15, 1.63],
      byTile: [1.05, 1.45, 1.86, 1.98, 0.93, 1.15, 1.36, 1.45, 0.85, 0.95, 1.07, 1.13],
    },
    {
      byWall: [1.94, 1.76, 1.5, 1.48, 1.6, 1.91, 2.27, 3.14],
      byTile: [0.97, 1.2, 1.29, 1.42, 0.93, 1.11, 1.14, 1.27, 0.92, 1.01, 1.02, 1.03],
    },
    {
      byWall: [1.52, 1.4, 1.34, 1.45, 1.82, 2.91, 3.9, 5.28],
      byTile: [0.85, 1.06, 1.28, 1.64, 0.84, 0.99, 1.14, 1.31, 0.78, 0.93, 1.04, 1.15],
    },
  ],
  /** The points that the average discard gives each opponent. */
  dealtIn: [0.109, 0.076, 0.055, 0.034, 0.018, 0.007, 0.001, 0],
  /** For each tile of the wall, with one, two and three opponents: the chance that one wins. */
  leaving: [
    [0.0654, 0.0561, 0.0468, 0.0347, 0.0271, 0.0129, 0, 0],
    [0.1014, 0.093, 0.0795, 0.0579, 0.0367, 0.0152, 0.0037, 0],
    [0.1379, 0.1234, 0.1002, 0.0718, 0.0414, 0.0168, 0.003, 0.0003],
  ],
  /** Likewise, the points paid for their self-draws, and for their kongs. */
  selfDraws: [
    [0.1093, 0.0726, 0.0551, 0.043, 0.0287, 0.0129, 0, 0],
    [0.1014, 0.0834, 0.0652, 0.0445, 0.0244, 0.0092, 0.0037, 0],
    [0.0974, 0.0816, 0.0616, 0.0413, 0.02, 0.0074, 0.0009, 0],
  ],
  kongs: [
    [0.0147, 0.0149, 0.0134, 0.0117, 0.0119, 0.0054, 0, 0],
    [0.0143, 0.0184, 0.0176, 0.0155, 0.0137, 0.0116, 0.0081, 0],
    [0.0183, 0.0187, 0.0182, 0.0167, 0.0144, 0.011, 0.0071, 0.0073],
  ],
  /** When the wall runs out: the share of players who are not ready, and what one is owed. */
  unready: 0.2,
  owed: 1.39,
  /** The share of wins with each of `HIDDEN_PATTERNS`, and with a kong. */
  patterns: [0.032, 0.067, 0.01, 0.037, 0.164],
  withKong: 0.213,
};

/** The weights of each unit of the network in danger.ts, with its bias last. */
export const NETWORK = {
  hidden: [
    [
      2.337, 1.912, 1.391, 0.717, 0.974, 1.227, 0.609, 0.365, 3.036, 1.707, 0.601, 0.719, 0.916,
      0.774, 0.436, 1.519, 0.634, 1.482, 1.119, 1.662, 1.676, 1.886, 2.127, 0.568, 1.47, 1.225,
      1.648, 2.923,
    ],
    [
      -2.634, -1.229, -1.604, -1.048, -0.565, -1.045, -0.276, -0.479, -2.924, -1.688, -0.984,
      -0.168, -0.987, -0.856, -0.732, -0.886, -0.233, -0.865, -0.601, -1.047, -0.983, -1.823,
      -1.258, -0.161, -1.579, -1.345, -1.455, -2.944,
    ],
    [
      2.623, 1.118, 2.19, 2.342, 0.74, 0.566, 0.179, 0.795, 3.033, 1.643, 0.441, 0.423, 0.941,
      1.713, 0.328, 0.9, 0.602, 0.991, 0.74, 0.578, 1.322, 1.589, 1.058, -0.074, 1.588, 1.845,
      1.358, 2.985,
    ],
    [
      -0.843, 0.403, 0.114, -0.786, -0.572, 0.438, -0.903, -8.285, 0.299, 0.381, 0.006, -0.904,
      0.602, -0.159, 0.192, -0.031, -0.157, 0.765, -0.032, -0.05, 0.013, 0.25, -0.628, -0.322,
      1.279, 0.161, 0.048, 0.241,
    ],
    [
      -2.497, -1.404, -3.421, -3.645, -0.255, -0.077, -0.265, -0.717, -2.612, -0.881, -0.121, 0.016,
      -1.118, -0.985, -0.466, -0.27, -0.455, -1.067, -0.636, 0.582, -1.409, -0.974, -0.455, 0.636,
      -1.183, -2.6, -1.485, -2.008,
    ],
    [
      -2.966, -1.237, -1.407, -1.256, -0.467, -0.9, 0.421, -0.729, -2.615, -1.359, -0.72, -0.618,
      -1.118, -1.102, -0.669, -0.73, -0.295, -0.22, -0.661, -0.934, -0.48, -1.839, -1.285, -0.53,
      -1.601, -1.21, -1.264, -3.039,
    ],
    [
      -0.785, 0.656, -0.104, -1.217, -1.439, 0.243, -0.655, 3.347, -0.175, 0.8, -0.524, -1.245,
      0.089, -0.169, 0.057, -0.186, -0.01, 3.152, 0.041, 0.206, 0.333, -0.616, -0.176, 0.18, -0.665,
      0.089, 0.061, 1.439,
    ],
    [
      2.086, -0.532, -0.22, -0.345, 0.032, 0.108, -0.656, -0.255, 0.273, -1.148, 2.514, 2.485, 0.35,
      -0.002, 0.072, 0.33, -0.854, -2.458, -0.798, -0.556, -0.719, -0.155, -0.033, -0.002, 0.319,
      -0.088, -0.087, -0.749,
    ],
  ],
  outputs: [
    [-0.762, 0.787, -0.904, -0.433, 0.741, 0.83, -0.91, 2.317, -0.467],
    [-0.483, 0.683, -0.838, -1.544, 0.779, 0.478, 1.312, 1.549, -0.566],
    [-0.098, 0.861, -0.423, -2.054, 0.657, 0.761, -1.362, -0.365, -0.616],
    [-0.38, 0.362, -0.504, -2.385, 0.409, 0.851, -2.247, -0.64, -0.359],
    [-0.728, 0.535, -0.736, -0.527, 0.421, 1.057, 1.251, 0.258, -0.774],
    [-0.606, 0.482, -0.505, -1.532, 0.478, 0.296, 1.675, 0.776, -0.71],
    [-0.007, 0.239, -0.651, 0.088, 0.448, 0.466, -0.443, 0.338, -0.262],
  ],
};
