import type { JSX } from "preact";
import type { Address } from "../address.js";
import { useQuery } from "../api/query.js";
import { DailyQuestionDocument, LinkedQuestionDocument } from "../generated/operations.js";
import { useWords } from "../language/language.js";
import { Link } from "../parts/link.js";
import { StarterSet } from "../parts/starter-set.js";
import { Empty, Loaded } from "../parts/states.js";
import { Round } from "./round.js";

export function Practise({ address }: { address: Address }): JSX.Element {
  const id = address.puzzle;
  return id ? <Linked key={id} id={id} address={address} /> : <Daily address={address} />;
}

function Daily({ address }: { address: Address }): JSX.Element {
  const query = useQuery(DailyQuestionDocument, {});
  return (
    <Loaded query={query}>
      {({ dailyPuzzle }) =>
        dailyPuzzle ? (
          <Round puzzle={dailyPuzzle} address={address} />
        ) : (
          <StarterSet onGenerated={query.reload} />
        )
      }
    </Loaded>
  );
}

function Linked({ id, address }: { id: string; address: Address }): JSX.Element {
  const { practise: words } = useWords();
  const query = useQuery(LinkedQuestionDocument, { id });
  return (
    <Loaded query={query}>
      {({ puzzle }) =>
        puzzle ? (
          <Round puzzle={puzzle} address={address} />
        ) : (
          <Empty title={words.gone}>
            <p class="quiet">{words.goneWhy}</p>
            <Link to={{ view: "practise" }} class="button primary">
              {words.daily}
            </Link>
          </Empty>
        )
      }
    </Loaded>
  );
}
