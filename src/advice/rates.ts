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
      byWall: [0.74, 0.76, 0.78, 0.81, 0.83, 0.87, 0.91, 1],
      byTile: [0.9, 1.24, 1.63, 2.05, 0.87, 1.16, 1.29, 1.55, 0.85, 1.05, 1.14, 1.21],
    },
    {
      byWall: [1.08, 1.02, 0.98, 0.98, 0.95, 0.99, 1.02, 1.06],
      byTile: [0.9, 1.16, 1.38, 1.46, 0.97, 1.13, 1.15, 1.16, 0.93, 1.07, 1.08, 1.11],
    },
    {
      byWall: [1.77, 1.72, 1.53, 1.34, 1.36, 1.28, 1.25, 1.17],
      byTile: [0.94, 1.04, 1.06, 1.36, 0.94, 0.99, 1.15, 1.35, 0.97, 1.03, 1.09, 1.17],
    },
    {
      byWall: [1.53, 1.43, 1.32, 1.37, 1.48, 1.6, 1.72, 1.51],
      byTile: [0.79, 1.04, 1.28, 1.66, 0.79, 0.99, 1.14, 1.36, 0.75, 0.96, 1.07, 1.14],
    },
  ],
  /** The same for a tile that is thrown in an opponent's turn. */
  thrown: [
    {
      byWall: [0.66, 0.71, 0.76, 0.83, 0.84, 0.65, 0.22, 0.04],
      byTile: [1.08, 1.66, 2.09, 2.65, 0.8, 1.22, 1.54, 1.72, 0.59, 0.93, 1.23, 1.27],
    },
    {
      byWall: [0.96, 0.87, 0.93, 0.95, 1.01, 1.07, 1.14, 1.64],
      byTile: [1.05, 1.46, 1.83, 1.9, 0.93, 1.14, 1.39, 1.46, 0.84, 0.96, 1.07, 1.15],
    },
    {
      byWall: [1.63, 1.57, 1.46, 1.5, 1.61, 1.87, 2.25, 3.06],
      byTile: [0.97, 1.15, 1.25, 1.37, 0.98, 1.12, 1.19, 1.34, 0.94, 1.01, 1, 1.02],
    },
    {
      byWall: [1.48, 1.34, 1.31, 1.39, 1.8, 2.95, 3.77, 5.22],
      byTile: [0.86, 1.06, 1.35, 1.69, 0.87, 1.02, 1.12, 1.47, 0.8, 0.97, 1.05, 1.18],
    },
  ],
  /** The points that the average discard gives each opponent. */
  dealtIn: [0.117, 0.078, 0.055, 0.034, 0.019, 0.007, 0.001, 0],
  /** For each tile of the wall, with one, two and three opponents: the chance that one wins. */
  leaving: [
    [0.0642, 0.0566, 0.0466, 0.0354, 0.0254, 0.0234, 0, 0],
    [0.0997, 0.0895, 0.0796, 0.0577, 0.0361, 0.014, 0.0058, 0],
    [0.108, 0.1428, 0.0966, 0.0744, 0.0428, 0.0161, 0.0029, 0.0005],
  ],
  /** Likewise, the points paid for their self-draws, and for their kongs. */
  selfDraws: [
    [0.1124, 0.073, 0.0561, 0.0457, 0.0228, 0.0469, 0, 0],
    [0.0984, 0.0895, 0.0578, 0.0425, 0.0179, 0.01, 0, 0],
    [0.0491, 0.1086, 0.0654, 0.042, 0.0223, 0.0062, 0.0012, 0],
  ],
  kongs: [
    [0.0184, 0.0147, 0.0139, 0.0103, 0.0167, 0, 0, 0],
    [0.013, 0.0207, 0.0187, 0.0159, 0.011, 0.0153, 0.0058, 0],
    [0.0786, 0.0223, 0.0177, 0.0172, 0.013, 0.0113, 0.0071, 0.0067],
  ],
  /** When the wall runs out: the share of players who are not ready, and what one is owed. */
  unready: 0.2,
  owed: 1.43,
  /** The share of wins with each of `HIDDEN_PATTERNS`, and with a kong. */
  patterns: [0.027, 0.057, 0.007, 0.067, 0.242],
  withKong: 0.188,
};

/** The weights of each unit of the network in danger.ts, with its bias last. */
export const NETWORK = {
  hidden: [
    [
      0.045, 11.404, 10.477, 7.38, 2.203, 5.222, 0.69, 3.137, -0.241, 5.782, 0.803, 1.347, 2.528,
      0.986, 1.248, 0.961, 0.051, 0.578, 1.028, 0.229, 0.764, 4.617, 3.38, 1.055, -0.632, 5.84,
      0.486, 0.068,
    ],
    [
      0.079, 23.877, 4.645, 0.564, 3.557, 6.202, 2.742, -3.148, 2.409, 0.379, 1.285, 2.714, 0.834,
      2.142, 0.912, 4.862, 0.388, 7.165, 10.414, -4.437, 10.182, 3.704, 0.966, 2.086, 1.061, -0.422,
      6.913, -0.661,
    ],
    [
      -0.677, 1.87, -0.053, 1.819, 1.177, 0.515, 4.671, -1.247, 0.104, -0.406, 0.289, -2.126, 0.885,
      0.615, 0.214, 0.986, 1.784, 8.031, 8.818, 0.115, 10.358, 1.529, -0.384, 0.317, -0.243, -0.865,
      6.214, 0.177,
    ],
    [
      -3.528, 0.283, 1.138, -0.757, -1.882, 2.047, -6.17, -5.785, -0.578, 0.036, 2.444, 1.002,
      -0.562, 0.099, 0.102, 0.111, 0.934, -7.695, -0.216, -0.992, -0.027, 0.545, -1.108, -0.202,
      1.718, -7.923, -0.852, -0.91,
    ],
    [
      1.461, -1.064, 0.015, 1.128, 0.437, -0.004, 0.842, -1.989, 0.449, -0.785, 1.096, 1.36, 0.398,
      0.198, -0.103, 0.203, -0.617, -1.727, -0.282, -0.557, -0.699, 0.272, 0.165, -0.093, 0.412,
      0.295, 0.088, -1.394,
    ],
    [
      0.016, 13.078, 9.35, 15.858, -0.839, -1.031, 1.185, 4.018, 0.971, -0.665, -3.746, -0.705,
      0.729, 2.651, -2.596, 5.077, 0.463, 9.192, 11.485, 10.219, 7.822, 2.753, 8.359, 2.525, -0.269,
      9.534, 8.805, 1.175,
    ],
    [
      -1.191, 5.881, 0.282, 0.914, 1.695, 0.722, 4.383, -0.255, 0.796, 0.486, -1.869, -0.542, 0.783,
      0.389, 0.044, 0.545, 4.476, 8.158, -0.734, -0.13, 4.694, 0.151, -0.059, 0.486, -2.278, 6.744,
      -0.304, 0.78,
    ],
    [
      -1.008, 0.701, 1.141, 0.726, 1.343, -0.388, 5.753, -4.427, 0.465, 0.654, -0.519, -0.282,
      0.247, 0.314, 0.03, -0.25, 2.53, 11.725, 0.306, -0.228, -0.442, 0.679, -0.958, -1.457, 1.722,
      0.604, 0.452, 0.991,
    ],
  ],
  outputs: [
    [-0.173, -1.27, -0.137, 1.066, 3.56, -1.363, -0.373, -1.089, -0.094],
    [-0.693, -0.303, -1.239, -0.478, 0.59, -0.319, -0.164, -2.406, -0.58],
    [-1.296, 0.096, -4.128, -0.601, 4.11, -1.006, -1.36, -2.084, -0.787],
    [-2.264, -2.073, 0.75, -1.156, 4.835, -0.935, 1.017, -1.655, -2.18],
    [-2.118, -0.502, 1.016, 0.053, 0.23, -0.981, -2.375, -1.155, -1.916],
    [-0.205, -1.445, 0.497, -0.813, -1.256, -0.985, -0.432, -0.322, -0.157],
    [-0.396, -0.203, 1.241, 0.583, 0.118, 0.24, -1.414, -1.169, -0.377],
  ],
};
