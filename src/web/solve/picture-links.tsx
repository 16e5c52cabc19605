import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatHand } from "../../mahjong/format.js";
import { hasDrawn } from "../../mahjong/hand.js";
import { hrefOf } from "../address.js";
import { Failure, useAction } from "../api.js";
import { useWords } from "../language/words.js";
import { FailureMessage } from "../parts/states.js";
import { nameOrNull, type Question } from "./solution.js";
import { useSolveWords } from "./words.js";

/** The hand's picture, to open or to download. */
export function PictureLinks({ question }: { question: Question }): JSX.Element {
  const words = useSolveWords();
  const { language } = useWords();
  const hand = formatHand(question.hand);
  const drawn = nameOrNull(question.drawn) ?? "";
  const [withWaits, setWithWaits] = useState(false);
  const waits = withWaits && { waits: "true", rules: question.rules, void: question.voidSuit };
  const picture = hrefOf({ hand, drawn, lang: language, ...waits }, "hand.svg");
  const fileName = hand.replaceAll(".", "");
  const png = useAction(() => downloadAsPng(picture, `${fileName}.png`));

  return (
    <div class="row">
      <a href={picture}>{words.picture}</a>
      {!hasDrawn(question.hand) && (
        <label class="row toggle quiet">
          <input type="checkbox" checked={withWaits} onChange={() => setWithWaits(!withWaits)} />
          {words.withWaits}
        </label>
      )}
      <a
        href={picture}
        download={`${fileName}.svg`}
        class="button small"
        aria-label={words.download("SVG")}
      >
        ↓ SVG
      </a>
      <button
        type="button"
        class="small"
        aria-label={words.download("PNG")}
        aria-busy={png.busy}
        onClick={png.run}
      >
        ↓ PNG
      </button>
      <FailureMessage failure={png.failure} />
    </div>
  );
}

/** 180 pixels to a tile, which is sharp in print at a tile's real size. */
const PNG_SCALE = 3;

async function downloadAsPng(svg: string, name: string): Promise<void> {
  const image = Object.assign(new Image(), { src: svg });
  await image.decode().catch((error: unknown) => {
    throw new Failure(String(error), { code: "OFFLINE" });
  });
  const size = { width: image.width * PNG_SCALE, height: image.height * PNG_SCALE };
  const canvas = Object.assign(document.createElement("canvas"), size);
  canvas.getContext("2d")?.drawImage(image, 0, 0, size.width, size.height);
  Object.assign(document.createElement("a"), { href: canvas.toDataURL(), download: name }).click();
}
