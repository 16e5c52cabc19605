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
  patterns: [0.032, 0.065, 0.011, 0.038, 0.182],
  withKong: 0.213,
};

/** The weights of each unit of the network in danger.ts, with its bias last. */
export const NETWORK = {
  hidden: [
    [
      -0.466, 0.946, -0.246, -1.378, -0.9, 0.102, -0.897, -0.789, -0.328, 0.566, -0.517, -1.199,
      0.298, -0.186, 0.083, -0.281, -0.107, 0.927, 0.071, 0.24, 0.429, 0.263, -0.014, -0.112,
      -1.392, -0.547, -0.01, -0.132, 1.404,
    ],
    [
      -1.565, 1.083, 0.129, 1.447, 0.813, 0.427, 1.574, -0.868, -0.052, 0.295, -1.296, -2.385,
      0.281, -0.029, 0.462, -0.16, 5.371, 6.049, 0.043, 0.093, 0.37, -0.293, -0.114, 0.159, 0.051,
      0.145, 0.085, -1.581, 1.031,
    ],
    [
      0.418, -0.764, 0.077, 0.279, 0.567, -0.139, 1.586, -6.206, -0.274, -0.526, 0.723, 0.52,
      -0.676, -0.177, -0.247, 0.147, 0.088, -1.877, -0.447, -0.105, 0.079, 0.296, 1.342, 0.53,
      -2.183, -0.089, -0.045, -0.645, -0.581,
    ],
    [
      -0.013, -0.314, 0.141, -0.022, 2.161, 0.604, -0.088, 0.749, 0.351, 0.125, 2.664, -0.781,
      0.157, -0.534, 0.245, 0.118, 0.041, -1.702, 0.423, 0.353, -0.606, -0.197, -0.118, -0.194,
      0.694, 0.126, -0.216, -1.395, -0.882,
    ],
    [
      -2.347, -0.013, 0.438, -0.587, -0.31, 0.065, 0.624, 0.287, -0.189, 1.567, -2.76, -3.12,
      -0.432, -0.212, -0.599, -0.143, -0.367, 1.868, 0.796, 0.628, 0.39, 0.083, 0.241, 0.147,
      -0.005, 0.067, 0.033, -0.204, 0.493,
    ],
    [
      1.491, -2.63, -0.256, -0.228, 0.174, 0.65, -0.902, -0.768, 0.706, -0.81, 0.293, 1.699, 0.84,
      0.152, 0.848, -0.039, -2.784, -1.437, -1.473, -1.683, -0.813, 0.387, 0.43, -0.321, 0.492,
      -7.523, -0.141, 0.577, -0.376,
    ],
    [
      1.454, -2.841, 0.381, 0.283, -0.091, -0.177, -0.716, -3.877, 0.022, -1.302, 0.132, 2.342,
      1.038, -0.099, 0.207, 0.058, -4.003, -3.789, -1.003, -1.068, -0.652, 0.888, 0.701, 0.222,
      1.298, -0.032, -0.041, -0.944, -1.308,
    ],
    [
      0.908, -1.967, -0.298, -2.597, -2.587, -0.159, -4.075, 8.294, 0.443, 0.365, -0.005, 0.226,
      -0.04, 0.104, 0.11, 0.117, -0.987, -2.584, -0.392, -0.506, -0.406, 0.33, 0.016, 0.306, 0.499,
      0.296, 0.028, 0.315, 0.704,
    ],
  ],
  outputs: [
    [-0.719, -0.616, 0.353, 0.369, -1.593, 0.196, 0.743, -0.045, -4.553],
    [0.825, -0.676, 0.824, 0.128, -0.724, -0.052, 0.127, 0.47, -4.363],
    [-2.414, -1.436, -0.426, -3.705, -0.65, 0.164, -0.723, -1.089, -4.366],
    [-1.012, -0.61, 2.289, -0.34, -0.273, 0.102, 0.636, -2.438, -2.115],
    [1.113, -2.056, 0.069, -0.677, 1.185, -0.436, 0.007, 1.526, -5.337],
    [-0.921, -0.012, 0.522, -0.336, -0.724, 0.511, -2.793, 1.974, -3.342],
    [-0.103, -0.177, 0.268, 0.166, 0.002, 1.88, -0.781, -0.261, -2.115],
  ],
};
