import { expect, test } from "vitest";
import { nameOf, TILES, WILDCARD } from "../../src/mahjong/tile.js";
import { artworkOf, TILE_HEIGHT, TILE_WIDTH } from "../../src/picture/artwork.js";
import { openSite } from "./site.js";

// LibreOffice fills by the even-odd rule whatever the picture says.
test("no shape of any tile has a hole under the even-odd rule", async () => {
  const { page } = await openSite();
  const shapes = [...TILES, WILDCARD].flatMap((tile) =>
    artworkOf(tile)
      .filter(({ fill }) => fill !== "none")
      .map(({ d }) => ({ tile: nameOf(tile), d })),
  );
  const crossed = { tile: "two crossed bars", d: "M9 19h30v5H9zM19 9h5v30h-5z" };
  const withHoles = await page.evaluate(
    ({ shapes, width, height }) => {
      const canvas = new OffscreenCanvas(width, height).getContext("2d", {
        willReadFrequently: true,
      });
      function pixels(d, rule) {
        canvas.clearRect(0, 0, width, height);
        canvas.fill(new Path2D(d), rule);
        return canvas.getImageData(0, 0, width, height).data;
      }
      return shapes.filter(({ d }) => {
        const evenOdd = pixels(d, "evenodd");
        return pixels(d, "nonzero").some((value, index) => value - evenOdd[index] > 64);
      });
    },
    { shapes: [...shapes, crossed], width: TILE_WIDTH, height: TILE_HEIGHT },
  );
  expect(withHoles).toEqual([crossed]);
});
