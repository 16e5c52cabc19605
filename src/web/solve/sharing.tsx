import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatHand } from "../../mahjong/format.js";
import { hasDrawn } from "../../mahjong/hand.js";
import { nameOf } from "../../mahjong/tile.js";
import { hrefOf, Link } from "../address.js";
import { useAdminRequest } from "../admin.js";
import { Failure, useAction } from "../api.js";
import { SavePuzzleDocument } from "../generated/operations.js";
import { useWords } from "../language/language.js";
import { EditDialog, type Labelled } from "../parts/puzzle.js";
import { FailureMessage } from "../parts/states.js";
import type { Question } from "./solution.js";

/** Ways to keep a hand: as a puzzle, or as a picture. */
export function Sharing({ question }: { question: Question }): JSX.Element {
  const { solve: words, language } = useWords();
  const { rules, voidSuit } = question;
  const hand = formatHand(question.hand);
  // Only a hand that has not drawn has waits, or can be a puzzle.
  const waiting = !hasDrawn(question.hand);
  const adminRequest = useAdminRequest();
  const [saved, setSaved] = useState<{ created: boolean; puzzle: Labelled }>();
  const [editing, setEditing] = useState(false);
  const save = useAction(
    () => adminRequest(SavePuzzleDocument, { hand, rules }),
    ({ savePuzzle }) => setSaved(savePuzzle),
  );

  const [withWaits, setWithWaits] = useState(false);
  const waits = withWaits && { waits: "true", rules, void: voidSuit };
  const drawn = question.drawn === undefined ? undefined : nameOf(question.drawn);
  const picture = hrefOf({ hand, drawn, lang: language, ...waits }, "hand.svg");
  const fileName = hand.replaceAll(".", "");
  const png = useAction(() => downloadAsPng(picture, `${fileName}.png`));

  return (
    <>
      <div class="row spread actions">
        {waiting && (
          <button type="button" class="primary" aria-busy={save.busy} onClick={save.run}>
            {words.save}
          </button>
        )}
        <div class="row">
          <a href={picture}>{words.picture}</a>
          {waiting && (
            <label class="row toggle quiet">
              <input
                type="checkbox"
                checked={withWaits}
                onChange={() => setWithWaits(!withWaits)}
              />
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
        </div>
      </div>
      <FailureMessage failure={save.failure ?? png.failure} />
      {saved && (
        <div class="message good row" role="status">
          <strong>{saved.created ? words.saved : words.alreadySaved}</strong>
          {saved.puzzle.title && <span>{saved.puzzle.title}</span>}
          {voidSuit && <span>{words.savedWithoutVoid}</span>}
          <Link to={{ puzzle: saved.puzzle.id }} class="button small">
            {words.open}
          </Link>
          <button type="button" class="small" onClick={() => setEditing(true)}>
            {words.label}
          </button>
        </div>
      )}
      {saved && editing && (
        <EditDialog
          puzzle={saved.puzzle}
          onCancel={() => setEditing(false)}
          onSaved={(puzzle) => {
            setSaved({ created: true, puzzle });
            setEditing(false);
          }}
        />
      )}
    </>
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
