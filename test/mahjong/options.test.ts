import { expect, test } from "vitest";
import { score } from "../../src/mahjong/index.js";

test.each([
  { scoring: "ONLINE" },
  { selfDraw: true },
  { situation: "selfDraw" },
  { situation: { selfdraw: true } },
  { scoring: { fan: [null] } },
])("the options %j are refused, not ignored", (options) => {
  expect(() => score("1122445578899T", "7T", options)).toThrow(
    expect.objectContaining({ code: "BAD_USER_INPUT" }),
  );
});
