// For Prisma's own tools, such as `npx prisma studio`. The product does not read this file.
import { defineConfig } from "prisma/config";
import { EXTERNAL_TABLES } from "./prisma/external-tables.js";
import { readDatabaseSettings } from "./src/settings.js";

const url = readDatabaseSettings().DATABASE_URL;
const folder = url.startsWith("postgres") ? "prisma/postgresql" : "prisma";

export default defineConfig({
  schema: `${folder}/schema.prisma`,
  datasource: { url },
  experimental: { externalTables: true },
  tables: { external: EXTERNAL_TABLES[folder] },
});
