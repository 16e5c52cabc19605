import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Address, oneOf, useAddress } from "./address.js";
import { AdminAccess } from "./api/admin.js";
import { Archive } from "./archive/archive.js";
import { preferredLanguage, WORDS, WordsContext } from "./language/language.js";
import { Masthead, VIEWS, type View } from "./parts/masthead.js";
import { Practise } from "./practise/practise.js";
import { Solve } from "./solve/solve.js";
import { remember } from "./storage.js";
import { TILE_SPRITES } from "./tiles/tile.js";

const SCREENS: Record<View, (props: { address: Address }) => JSX.Element> = {
  solve: Solve,
  practise: Practise,
  archive: Archive,
};

export function App(): JSX.Element {
  const address = useAddress();
  const view = oneOf(VIEWS, address.view) ?? (address.puzzle ? "practise" : "solve");
  const Screen = SCREENS[view];
  const [language, setLanguage] = useState(preferredLanguage);
  const words = WORDS[language];

  useEffect(() => {
    document.documentElement.lang = words.language;
    document.title = `${words.views[view]} · ${words.product}`;
  }, [words, view]);

  function switchLanguage(): void {
    const other = language === "en" ? "zh-CN" : "en";
    remember("language", other);
    setLanguage(other);
  }

  return (
    <WordsContext.Provider value={words}>
      {TILE_SPRITES}
      <Masthead view={view} address={address} onSwitchLanguage={switchLanguage} />
      <AdminAccess>
        <main>
          <h1 class="spoken">{words.views[view]}</h1>
          <Screen address={address} />
        </main>
      </AdminAccess>
      <footer>
        {words.footer} <a href="graphql">{words.graphiql}</a>
      </footer>
    </WordsContext.Provider>
  );
}
