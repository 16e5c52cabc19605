/** How pupils get to a collection: a QR code, the address in it, and a button that copies it. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import { hrefOf } from "../address.js";
import { Select } from "../parts/fields.js";
import { CopyLink } from "../practise/copy-link.js";
import { chooseNetwork, useSharedLink } from "../shared-link.js";
import { useCollectionWords } from "./words.js";

export function Invitation({ id, title }: { id: string; title: string }): JSX.Element {
  const words = useCollectionWords();
  const href = hrefOf({ collection: id });
  const { link, reach, networks, network = "" } = useSharedLink(href);
  const [enlarged, setEnlarged] = useState(false);
  const copy = <CopyLink label={words.copyLink} href={href} />;

  if (reach !== "others") {
    return (
      <div class="row">
        {copy}
        {reach && <span class="quiet">{words.unreachable[reach]}</span>}
      </div>
    );
  }
  return (
    <div class="invitation">
      <QrCode link={link} />
      <div class="stack">
        <p class="address">{link}</p>
        {network && <p class="quiet">{words.sameNetwork}</p>}
        {networks.length > 1 && (
          <Select
            label={words.network}
            choices={networks}
            nameOf={(url) => new URL(url).hostname}
            value={network}
            onChange={chooseNetwork}
          />
        )}
        <div class="row">
          <button type="button" class="small" onClick={() => setEnlarged(true)}>
            {words.enlarge}
          </button>
          {copy}
        </div>
      </div>
      {enlarged && <Enlarged title={title} link={link} onClose={() => setEnlarged(false)} />}
    </div>
  );
}

/** Fills the window, for a projector. */
function Enlarged(props: { title: string; link: string; onClose(): void }): JSX.Element {
  const words = useCollectionWords();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="invitation" aria-label={props.title} onClose={props.onClose}>
      <QrCode link={props.link} />
      <div class="stack">
        <h2>{props.title}</h2>
        <p class="address">{props.link}</p>
        <button type="button" onClick={() => dialog.current?.close()}>
          {words.close}
        </button>
      </div>
    </dialog>
  );
}

/** Black on white with a margin of four modules, as scanners expect, also on a dark page. */
function QrCode({ link }: { link: string }): JSX.Element {
  const { size, data } = encode(link, { ecc: "M", border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label={useCollectionWords().qrCode}>
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join("")} fill="#000" shape-rendering="crispEdges" />
    </svg>
  );
}
