import { QueryClientProvider } from "@tanstack/preact-query";
import { type FunctionComponent, type JSX, render } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type Address, Link, oneOf, useAddress } from "./address.js";
import { AdminAccess } from "./admin.js";
import { cache } from "./api.js";
import { LanguageContext, preferredLanguage } from "./language/language.js";
import { useWords } from "./language/words.js";
import { lazy } from "./lazy.js";
import { TILE_SPRITES } from "./parts/tiles.js";
import { PlayerBadge } from "./practise/players/badge.js";
import { Solve } from "./solve/solve.js";
import { remember } from "./storage.js";

/** Solve is where most visits begin, so it alone comes with the page. */
const SCREENS: Record<View, FunctionComponent<{ address: Address }>> = {
  solve: Solve,
  play: lazy(async () => (await import("./play/play.js")).Play, "play.css"),
  practise: lazy(async () => (await import("./practise/practise.js")).Practise),
  archive: lazy(async () => (await import("./archive/archive.js")).Archive),
  collections: lazy(async () => (await import("./collections/collections.js")).Collections),
  import: lazy(async () => (await import("./import/import.js")).Import),
};

function App(): JSX.Element {
  const [language, setLanguage] = useState(preferredLanguage);

  function switchLanguage(): void {
    const other = language === "en" ? "zh-CN" : "en";
    remember("language", other);
    setLanguage(other);
  }

  return (
    <LanguageContext.Provider value={language}>
      <Layout onSwitchLanguage={switchLanguage} />
    </LanguageContext.Provider>
  );
}

function Layout({ onSwitchLanguage }: { onSwitchLanguage(): void }): JSX.Element {
  const address = useAddress();
  const view =
    oneOf(VIEWS, address.view) ?? (address.puzzle || address.collection ? "practise" : "solve");
  const Screen = SCREENS[view];
  const words = useWords();

  useEffect(() => {
    document.documentElement.lang = words.language;
    document.title = `${words.views[view]} · ${words.product}`;
  }, [words, view]);

  return (
    <>
      {TILE_SPRITES}
      <Masthead view={view} address={address} onSwitchLanguage={onSwitchLanguage} />
      <AdminAccess>
        <main>
          <h1 class="spoken">{words.views[view]}</h1>
          <Screen address={address} />
        </main>
      </AdminAccess>
      <footer>
        {words.footer} <a href="graphql">{words.graphiql}</a>
      </footer>
    </>
  );
}

/** Five fill a phone's width, so Import is reached from Archive. */
const TABS = ["solve", "play", "practise", "archive", "collections"] as const;
const VIEWS = [...TABS, "import"] as const;
type View = (typeof VIEWS)[number];

interface MastheadProps {
  view: View;
  address: Address;
  onSwitchLanguage(): void;
}

function Masthead({ view, address, onSwitchLanguage }: MastheadProps): JSX.Element {
  const words = useWords();
  // Each tab leads back to where it was left, so a look at the archive does not lose the hand.
  const places = useRef<Record<View, Address>>({
    solve: {},
    play: { view: "play" },
    practise: { view: "practise" },
    archive: { view: "archive" },
    collections: { view: "collections" },
    import: { view: "import" },
  }).current;
  places[view] = address;

  return (
    <header class="masthead">
      <Link to={{}} class="brand">
        <img src="icon.svg" alt="" width="32" height="32" />
        {words.product}
      </Link>
      <nav>
        {TABS.map((name) => (
          <Link key={name} to={places[name]} current={name === view}>
            {words.views[name]}
            {name === "play" && <span class="spoken">{words.againstComputer}</span>}
          </Link>
        ))}
      </nav>
      <PlayerBadge />
      <button type="button" lang={words.otherLanguage.tag} onClick={onSwitchLanguage}>
        {words.otherLanguage.name}
      </button>
    </header>
  );
}

render(
  <QueryClientProvider client={cache}>
    <App />
  </QueryClientProvider>,
  document.body,
);
