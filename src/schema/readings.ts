import { fanTableOf } from "../mahjong/fan-table.js";
import { formatTile } from "../mahjong/format.js";
import { type Group, type Reading, readingsOf, type WaitShape } from "../mahjong/readings.js";
import type { GroupKind } from "../mahjong/splits.js";
import { builder, describedEnum } from "./builder.js";
import { scoringArgs } from "./score.js";
import { notationArgs } from "./tiles.js";
import { COST } from "./traits.js";
import { chargeForWildcards, WaitType } from "./waits.js";

/** Nine waits are charged for, and no hand has more than 20 readings in all. */
const READINGS_PER_WAIT = 20 / 9;
/** Five, but one of those readings may be seven pairs. */
const GROUPS_PER_READING = (19 * 5 + 7) / 20;

const WaitShapeType = describedEnum<WaitShape>(
  "WaitShape",
  "How the winning tile fits its group.",
  {
    TWO_SIDED: "两面: 45 on 3 or 6.",
    EDGE: "边张: 12 on 3, or 89 on 7.",
    CLOSED: "卡张: 46 on 5.",
    SINGLE: "单钓: it makes the pair.",
    DOUBLE_PAIR: "对倒: it makes a triplet of one of two pairs.",
    SEVEN_PAIRS: "七对: it makes the seventh pair.",
  },
);

const GroupKindType = describedEnum<GroupKind>("GroupKind", "The parts of a complete hand.", {
  PAIR: "Two alike.",
  RUN: "Three in a row in one suit.",
  TRIPLET: "Three alike.",
  KONG: "Four alike, declared.",
});

const GroupType = builder.objectRef<Group>("Group").implement({
  description: "A set or a pair of a complete hand.",
  fields: (t) => ({
    kind: t.expose("kind", { type: GroupKindType, description: "What it is." }),
    tiles: t.stringList({
      description: "Its tiles, in order.",
      args: notationArgs,
      extensions: { cost: 2 },
      resolve: ({ tiles }, { notation }) => tiles.map((tile) => formatTile(tile, notation)),
    }),
    wildcards: t.stringList({
      description: "The tiles of this group that are wildcards, as what they stand for.",
      args: notationArgs,
      resolve: ({ wildcards = [] }, { notation }) =>
        wildcards.map((tile) => formatTile(tile, notation)),
    }),
    melded: t.exposeBoolean("melded", { description: "Whether it is a declared meld." }),
    takesWinningTile: t.exposeBoolean("takesWinningTile", {
      description: "Whether the winning tile completes it.",
    }),
  }),
});

const ReadingType = builder.objectRef<Reading>("Reading").implement({
  description: "One split of the completed hand, with the group that takes the winning tile.",
  fields: (t) => ({
    shape: t.expose("shape", {
      type: WaitShapeType,
      description: "The wait's shape in this split.",
    }),
    groups: t.expose("groups", {
      type: [GroupType],
      description: "Four sets and a pair, or seven pairs.",
      extensions: { size: GROUPS_PER_READING },
    }),
  }),
});

builder.objectField(WaitType, "readings", (t) =>
  t.field({
    type: [ReadingType],
    description:
      "Every distinct way in which the tile wins. With wildcards, only the one that scores most.",
    args: scoringArgs,
    extensions: { cost: COST.readings, size: READINGS_PER_WAIT },
    resolve: ({ position, tile }, { scoring }, context) => {
      chargeForWildcards(position, context, 2);
      return readingsOf(position, tile, fanTableOf(scoring));
    },
  }),
);
