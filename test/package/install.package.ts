// Runs the commands of docs/install.md and the README as they are written, on the last commit.
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import semver from "semver";
import { beforeAll, expect, test } from "vitest";
import { temporaryFolder } from "../support/database.js";
import { EXERCISE, SAVE } from "../support/hands.js";
import { documented, environment, run, serve, shareDriverOf } from "./shell.js";

const TOKEN = "0123456789abcdef0123";
const START = "npx chengdu-mahjong serve";
/** The compiler's options in a usual Node project, with this checkout's copy of Node's types. */
const NODE_PROJECT = '--skipLibCheck --types node --typeRoots "$TYPES"';

const LIBRARY_PROGRAM = `import { findWaits, parseHand } from "chengdu-mahjong";
console.log(JSON.stringify(findWaits(parseHand("${EXERCISE}"), "BASIC")));`;

const SERVER_PROGRAM = `import { createServer } from "node:http";
import { createApp, schema } from "chengdu-mahjong/server";
const app = await createApp({ settings: { LOG_LEVEL: "silent" }, plugins: [] });
const server = createServer(app.handler).listen(0, "127.0.0.1", async () => {
  const { port } = server.address() as { port: number };
  const answer = await fetch("http://127.0.0.1:" + port + "/graphql?query={puzzles{totalCount}}");
  console.log(schema.getQueryType()?.getFields().waits?.name, await answer.text());
  server.close(() => app.close());
});`;

let clone: string;

beforeAll(async () => {
  const npm = await run(".", "npm --version");
  if (Number.parseInt(npm, 10) < 12) {
    throw new Error(
      `This needs npm 12, not ${npm.trim()}. Try: .ci/with-npm-12 npm run test:package`,
    );
  }
  environment.REPOSITORY = pathToFileURL(".").href.replace(/\/$/, "");
  const folder = temporaryFolder();
  await run(folder, documented("From a clone"));
  clone = join(folder, "chengdu-mahjong");
  await shareDriverOf(clone);
  const packed = await run(clone, "npm pack");
  environment.TARBALL = join(clone, packed.trim().split("\n").at(-1));
});

async function newProject() {
  const folder = temporaryFolder();
  await run(folder, "npm init -y");
  return folder;
}

async function expectToWork(server, headers = {}) {
  const { savePuzzle } = await server.data(SAVE, { input: { hand: EXERCISE } }, headers);
  expect(savePuzzle.created).toBe(true);
  for (const path of ["/", "/page.js", "/graphql"]) {
    expect((await fetch(server.url + path, { headers: { accept: "text/html" } })).status).toBe(200);
  }
}

/** Type-checks a program against the installed package, and runs it. */
function runProgram(cwd, source, flags = "") {
  writeFileSync(join(cwd, "program.mts"), source);
  return run(cwd, `"$TSC" --strict --module nodenext ${flags} program.mts; node program.mjs`, {
    TSC: resolve("node_modules/.bin/tsc"),
    TYPES: resolve("node_modules/@types"),
  });
}

test("a clone starts with the README's first command", async () => {
  const [command] = /(?<=```sh\n).*/.exec(readFileSync("README.md", "utf8"));
  await expectToWork(await serve(clone, command));
  expect(await run(clone, `npx chengdu-mahjong solve ${EXERCISE}`)).toBe("1\n7T\n");
});

test.each(["From a tarball", "From a git URL"])("%s", async (heading) => {
  const cwd = await newProject();
  await run(cwd, documented(heading));

  expect(await run(cwd, `npx chengdu-mahjong solve ${EXERCISE}`)).toBe("1\n7T\n");
  expect(await runProgram(cwd, LIBRARY_PROGRAM)).toBe('["7T"]\n');
  await expectToWork(await serve(cwd, START));
  expect(await runProgram(cwd, SERVER_PROGRAM, NODE_PROJECT)).toBe(
    'waits {"data":{"puzzles":{"totalCount":1}}}\n',
  );
});

test("without the lock file, no dependency asks for a newer Node than the package does", async () => {
  const cwd = await newProject();
  await run(cwd, 'npm install --ignore-scripts "$TARBALL"');
  const { packages } = JSON.parse(readFileSync(join(cwd, "package-lock.json"), "utf8"));
  const ours = packages["node_modules/chengdu-mahjong"].engines.node;
  const oldest = ours.split("||").map((range) => semver.minVersion(range));
  const stricter = Object.keys(packages).filter((path) =>
    oldest.some((version) => !semver.satisfies(version, packages[path].engines?.node ?? "*")),
  );
  expect(stricter).toEqual([]);
});

test("an install that skipped the driver says in one line what to run, and that mends it", async () => {
  const cwd = await newProject();
  await run(cwd, 'npm install "$TARBALL"');
  expect(await run(cwd, `npx chengdu-mahjong solve ${EXERCISE}`)).toBe("1\n7T\n");

  const remedy = documented("If the driver is not built").replace("\n", " && ");
  const failure = await run(cwd, "timeout 60 node_modules/.bin/chengdu-mahjong serve").catch(
    (error) => error,
  );
  expect(failure.code).toBe(1);
  expect(failure.stderr.trimEnd().split("\n")).toEqual([expect.stringContaining(remedy)]);

  await run(cwd, remedy);
  await expectToWork(await serve(cwd, START));
});

test("a production install runs, also from only the files that the Dockerfile copies", async () => {
  const app = temporaryFolder();
  const install = documented("For production");
  await run(app, 'git clone "$REPOSITORY" .');
  await expect(run(app, "npm ci --omit=dev")).rejects.toMatchObject({
    stderr: expect.stringContaining(install),
  });

  await run(app, install, { NODE_ENV: "production" });
  for (const tool of ["prisma", "typescript", "vitest"]) {
    expect(existsSync(join(app, "node_modules", tool)), tool).toBe(false);
  }
  await expectToWork(await serve(app, "node dist/cli/main.js serve"));

  const dockerfile = readFileSync("deploy/Dockerfile", "utf8");
  const instruction = (name) => new RegExp(`^${name} (.*)`, "m").exec(dockerfile)[1];
  expect(instruction("RUN")).toBe(install);
  const image = temporaryFolder();
  for (const [, from, to] of dockerfile.matchAll(/^COPY --from=build \/app(\S+) (\S+)/gm)) {
    cpSync(join(app, from), join(image, to), { recursive: true, verbatimSymlinks: true });
  }
  const [node, main] = JSON.parse(instruction("ENTRYPOINT"));
  const [command] = JSON.parse(instruction("CMD"));
  const script = `${instruction("ENV")} HOST=127.0.0.1 ${node} "$IMAGE"${main} ${command}`;
  const volume = temporaryFolder();
  const server = await serve(volume, script, { IMAGE: image, ADMIN_TOKEN: TOKEN });
  await expectToWork(server, { authorization: `Bearer ${TOKEN}` });
  expect(existsSync(join(volume, "puzzles.db"))).toBe(true);
});
