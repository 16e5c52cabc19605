import { expect, test } from "vitest";
import { freshDatabaseUrl } from "../support/database.js";
import { join, stock } from "../support/players.js";
import { startTestServer } from "../support/server.js";

test.each(["repeatable\\ read", "serializable"])(
  "where the default is %s, two servers start together and count every answer",
  async (level) => {
    const url = new URL(freshDatabaseUrl());
    url.searchParams.set("options", `-c default_transaction_isolation=${level}`);
    const servers = await Promise.all(
      [1, 2].map(() => startTestServer({ DATABASE_URL: url.href })),
    );
    const puzzles = await stock(servers[0], 5);
    const players = [];
    for (let index = 0; index < 10; index++)
      players.push(await join(servers[index % 2], `p${index}`));

    await Promise.all(players.flatMap((player) => puzzles.map((puzzle) => player.solve(puzzle))));
    const { nodes } = (await servers[1].data("{ puzzles { nodes { solvedCount } } }")).puzzles;
    expect(nodes).toEqual(Array(5).fill({ solvedCount: 10 }));
  },
);
