import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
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
  await rm(OUTPUT, { recursive: true, force: true });
  const { metafile } = await build({
    absWorkingDir: SOURCE,
    entryPoints: [
      { in: "main.tsx", out: "page" },
      { in: "styles/page.css", out: "page" },
      { in: "styles/play.css", out: "play" },
      { in: "styles/move-table.css", out: "move-table" },
    ],
    // Chunks are named by their content, so a page left open never runs a later release's code.
    splitting: true,
    metafile: true,
    outdir: OUTPUT,
    bundle: true,
    minify: true,
    format: "esm",
    charset: "utf8",
    target: ["chrome111", "firefox121", "safari16.4"],
  });
  // Without these links, a browser would ask for the shared chunks only after page.js has come.
  const preloads = Object.values(metafile.outputs)
    .flatMap(({ entryPoint, imports }) => (entryPoint === "main.tsx" ? imports : []))
    .filter(({ kind }) => kind === "import-statement")
    .map(({ path }) => `<link rel="modulepreload" href="${basename(path)}">`);
  const html = await readFile(join(SOURCE, "index.html"), "utf8");
  await writeFile(
    join(OUTPUT, "index.html"),
    html.replace("</head>", `${preloads.join("")}</head>`),
  );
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
