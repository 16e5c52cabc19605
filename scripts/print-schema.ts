import { writeFileSync } from "node:fs";
import { printSchema } from "graphql";
import { schema } from "../src/schema/index.js";

writeFileSync("schema.graphql", `${printSchema(schema)}\n`);
