import type { FunctionComponent } from "preact";
import { Failure, useSolution } from "./api.js";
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
    if (query.data) return <query.data {...props} />;
    // A browser remembers a failed import, and after an upgrade the file has another name.
    return <Loaded query={{ ...query, reload: () => location.reload() }}>{() => null}</Loaded>;
  };
}

function addStylesheet(href: string): Promise<unknown> {
  return new Promise((onload, onerror) => {
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });
}
