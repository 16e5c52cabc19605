import { copyFile, mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { codegen } from "@graphql-codegen/core";
import * as typedDocuments from "@graphql-codegen/typed-document-node";
import * as operationTypes from "@graphql-codegen/typescript-operations";
import { build } from "esbuild";
import { parse } from "graphql";
import { drawIcon } from "../src/picture/picture.js";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const SOURCE = join(ROOT, "src/web");
const OUTPUT = join(ROOT, "dist/web");

/** Builds the page into dist/web. It fails if an operation no longer fits schema.graphql. */
export async function buildWeb(): Promise<void> {
  await generateOperations();
  await build({
    entryPoints: [join(SOURCE, "main.tsx"), join(SOURCE, "styles/page.css")],
    entryNames: "page",
    outdir: OUTPUT,
    bundle: true,
    minify: true,
    format: "esm",
    charset: "utf8",
    target: ["chrome111", "firefox121", "safari16.4"],
  });
  await copyFile(join(SOURCE, "index.html"), join(OUTPUT, "index.html"));
  await writeFile(join(OUTPUT, "icon.svg"), drawIcon());
}

async function generateOperations(): Promise<void> {
  const names = await readdir(SOURCE, { recursive: true });
  const files = names.filter((name) => name.endsWith(".graphql")).sort();
  const filename = join(SOURCE, "generated/operations.ts");
  const code = await codegen({
    filename,
    schema: parse(await readFile(join(ROOT, "schema.graphql"), "utf8")),
    documents: await Promise.all(
      files.map(async (location) => ({
        location,
        document: parse(await readFile(join(SOURCE, location), "utf8")),
      })),
    ),
    pluginMap: { operationTypes, typedDocuments },
    plugins: [{ operationTypes: {} }, { typedDocuments: {} }],
    // Documents are strings, so the bundle carries no GraphQL parser or printer.
    config: { documentMode: "string", useTypeImports: true, scalars: { DateTime: "string" } },
  });
  await mkdir(join(SOURCE, "generated"), { recursive: true });
  await writeFile(filename, code);
}
