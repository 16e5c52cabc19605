import type { GraphQLSchema } from "graphql";
import { withAccessChecks } from "./access.js";
import { builder } from "./builder.js";
// Each file adds its concept to the builder. The documentation lists fields in this order.
import "./waits.js";
import "./readings.js";
import "./score.js";
import "./analysis.js";
import "./advice.js";
import "./puzzle.js";
import "./discards.js";
import "./hand.js";
import "./table.js";
import "./round.js";
import "./search.js";
import "./stats.js";
import "./collection.js";
import "./save.js";
import "./deleted.js";
import "./import.js";
import "./generate.js";
import "./answer.js";
import "./player.js";
import "./progress.js";
import "./downloads.js";
import "./server.js";

export const schema: GraphQLSchema = withAccessChecks(builder.toSchema({ sortSchema: false }));
