import type { FunctionComponent, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Failure, type Query, useSolution } from "./api.js";
import { Loaded } from "./parts/states.js";

let screens = 0;

/** A screen whose code and styles are fetched when it is first opened. */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
  stylesheet?: string,
): FunctionComponent<Props> {
  async function fetchScreen(): Promise<FunctionComponent<Props>> {
    try {
      return (await Promise.all([load(), stylesheet && addStylesheet(stylesheet)]))[0];
    } catch (error) {
      throw new Failure(String(error), { code: "OFFLINE" });
    }
  }

  const question = { screen: ++screens };
  return (props) => {
    const query = useSolution(fetchScreen, question, () => true);
    return query.data ? <query.data {...props} /> : <Missing query={query} />;
  };
}

function Missing({ query }: { query: Query<unknown> }): JSX.Element {
  useLayoutEffect(() => {
    addEventListener("online", reload);
    return () => removeEventListener("online", reload);
  }, []);
  return <Loaded query={{ ...query, reload }}>{() => null}</Loaded>;
}

/** A browser remembers a failed import, and after an upgrade the file has another name. */
function reload(): void {
  location.reload();
}

function addStylesheet(href: string): Promise<unknown> {
  return new Promise((onload, onerror) => {
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });
}
