// For Prisma's own tools, such as `npx prisma studio`. The product does not read this file.
import { defineConfig } from "prisma/config";

const url = process.env.DATABASE_URL ?? "file:./data/puzzles.db";
const folder = url.startsWith("postgres") ? "prisma/postgresql" : "prisma";

export default defineConfig({ schema: `${folder}/schema.prisma`, datasource: { url } });
