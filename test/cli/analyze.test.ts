import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { runCommand } from "../support/process.js";

const analyze = (...args) => runCommand(["analyze", ...args]);

describe.concurrent("analyze", () => {
  it("ranks the discards as docs/commands.md shows", async () => {
    const { status, stdout } = await analyze("3455T", "1189D", "[777D]", "[222T]");
    const page = readFileSync(new URL("../../docs/commands.md", import.meta.url), "utf8");
    expect(status).toBe(0);
    expect(page).toContain(`analyze "3455T 1189D [777D] [222T]"\n${stdout}\`\`\``);
  });

  it("lists the draws of 13 tiles, less those seen", async () => {
    const options = ["--rules", "Basic", "--void-suit", "dots", "--seen", "7s"];
    expect((await analyze("11168T55234666W", ...options)).stdout).toBe(
      "1T1T1T6T8T2W3W4W5W5W6W6W6W under BASIC: shanten 0, ready\n\nwait  left\n7T    3\n",
    );
  });

  it("says when the melds make a win impossible", async () => {
    const { status, stdout } = await analyze("1234T[111D][111W][999T]");
    expect(status).toBe(0);
    expect(stdout).toMatch(/^\S+ under CHENGDU: its melds make a win impossible\n$/);
  });

  it("prints JSON", async () => {
    const result = JSON.parse((await analyze("--json", "11168T55D2346669W")).stdout);
    expect(result).toMatchObject({ rules: "CHENGDU", shanten: 1, improvingTiles: [] });
    expect(result.discards[0]).toMatchObject({ tile: "5D", shanten: 1, remaining: 7 });
    expect(result.voidSuitAdvice[0].suit).toBe("DOTS");
  });

  it("refuses a bad hand in one line", async () => {
    expect(await analyze("123T")).toEqual({
      status: 1,
      stdout: "",
      stderr: "chengdu-mahjong: Read 3 tiles, but a hand has 13 or 14. Add 10.\n",
    });
  });
});
