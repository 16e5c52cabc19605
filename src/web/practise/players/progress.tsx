/** A player's rating, review queue and themes, beside the leaderboard. */
import type { JSX } from "preact";
import { Link } from "../../address.js";
import { useQuery } from "../../api.js";
import {
  LeaderboardDocument,
  ProfileDocument,
  type ProfileQuery,
} from "../../generated/operations.js";
import { useWords } from "../../language/words.js";
import { Loaded } from "../../parts/states.js";
import { loadLog } from "../answer-log.js";
import { NextPuzzle } from "../next.js";
import { usePractiseWords } from "../words.js";
import { Account } from "./account.js";
import { useMe, usePlayer, usePlayerQuery } from "./player.js";
import { RatingChart, RatingValue } from "./rating.js";
import { NameOffer } from "./sign-in.js";
import { usePlayerWords } from "./words.js";

type Profile = NonNullable<ProfileQuery["me"]>;

export function Progress(): JSX.Element {
  const words = usePlayerWords();
  const practise = usePractiseWords();
  const player = usePlayer();
  const query = usePlayerQuery(ProfileDocument, player && {});
  const me = query.data?.me;
  const log = loadLog(player?.id);
  // Version 2 kept a player's best in the browser, where it may include answers given as a visitor.
  const best = player ? me?.streak && Math.max(me.streak.best, log.best) : log.best;
  const figures = player
    ? [
        [words.rating, me && <RatingValue key="rating" rating={me.rating} />],
        [words.tried, me?.attemptCount],
        [words.solved, me?.solvedCount],
      ]
    : [
        [words.tried, log.answered.length],
        [practise.streak, log.current],
      ];

  return (
    <>
      <section class="felt stack profile">
        <h2>
          <bdi>{player?.name ?? words.visitor}</bdi>
        </h2>
        <dl class="streak">
          {[...figures, [words.bestStreak, best]].map(([label, figure], place) => (
            <div key={place}>
              <dt class="quiet">{label}</dt>
              <dd>{figure ?? "…"}</dd>
            </div>
          ))}
        </dl>
        <div class="row">
          <NextPuzzle label={practise.next} class="primary" choice={{}} />
          <Link to={{ view: "practise" }} class="button">
            {practise.daily.WAITS}
          </Link>
        </div>
      </section>
      <div class="columns with-aside">
        {player ? (
          <div class="stack">
            <Loaded query={query}>{({ me }) => me && <ProfileCards me={me} />}</Loaded>
          </div>
        ) : (
          <NameOffer />
        )}
        <aside class="stack">
          <Leaderboard />
          {player && <Account player={player} />}
        </aside>
      </div>
    </>
  );
}

function ProfileCards({ me }: { me: Profile }): JSX.Element {
  const words = usePlayerWords();
  return (
    <>
      <section class="card stack">
        <h3>{words.overTime}</h3>
        <RatingChart history={me.ratingHistory ?? []} />
        {me.rating.provisional && <p class="quiet">{words.whyProvisional}</p>}
      </section>
      {me.reviews && <Reviews reviews={me.reviews} />}
      <Themes themes={me.themes ?? []} />
    </>
  );
}

function Reviews({ reviews }: { reviews: NonNullable<Profile["reviews"]> }): JSX.Element {
  const { reviews: words } = usePlayerWords();
  const { language } = useWords();
  const { dueCount, totalCount, nextDueAt } = reviews;
  const when = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
  return (
    <section class="card stack">
      <h3>{words.title}</h3>
      <div class="row spread">
        <p>
          {dueCount > 0 ? words.due(dueCount) : words.nothingDue}{" "}
          {nextDueAt && words.later(totalCount - dueCount, when.format(new Date(nextDueAt)))}
        </p>
        {dueCount > 0 && <NextPuzzle label={words.start} choice={{ review: "true" }} />}
      </div>
      <p class="quiet">{words.how}</p>
    </section>
  );
}

/** Beside a puzzle: a way into the review queue, if anything in it is due. */
export function ReviewsDue(): JSX.Element | null {
  const { reviews: words } = usePlayerWords();
  const due = useMe()?.reviews?.dueCount;
  if (!due) return null;
  return <NextPuzzle label={words.count(due)} choice={{ review: "true" }} />;
}

type ThemeResults = NonNullable<Profile["themes"]>[number];

const shareSolved = (theme: ThemeResults): number => theme.solvedCount / theme.attemptCount;

const weakestFirst = (one: ThemeResults, other: ThemeResults): number =>
  shareSolved(one) - shareSolved(other) || other.attemptCount - one.attemptCount;

function Themes({ themes }: { themes: ThemeResults[] }): JSX.Element {
  const common = useWords();
  const { themes: words } = usePlayerWords();
  return (
    <section class="card stack">
      <h3>{words.title}</h3>
      {themes.length === 0 && <p class="quiet">{words.none}</p>}
      <ul class="themes">
        {themes.toSorted(weakestFirst).map((log) => {
          const { theme, solvedCount, attemptCount } = log;
          const weak = shareSolved(log) < 0.5;
          return (
            <li key={theme} class="row">
              <div class={weak ? "details bad" : "details"}>
                <p class="row spread">
                  <span>
                    {common.themes[theme]} {weak && <span class="chip">{words.weak}</span>}
                  </span>
                  <span class="quiet">{words.solved(solvedCount, attemptCount)}</span>
                </p>
                <meter aria-hidden="true" max={attemptCount} value={solvedCount} />
              </div>
              <NextPuzzle label={words.practise} class="small" choice={{ theme }} />
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function Leaderboard(): JSX.Element {
  const words = usePlayerWords();
  const player = usePlayer();
  const query = useQuery(LeaderboardDocument, {});
  return (
    <section class="card stack">
      <h3>{words.leaderboard}</h3>
      <Loaded query={query}>
        {({ leaderboard }) =>
          leaderboard.length === 0 ? (
            <p class="quiet">{words.noLeaders}</p>
          ) : (
            <ol class="leaderboard">
              {leaderboard.map(({ id, name, rating }, place) => (
                <li key={id} aria-current={id === player?.id}>
                  <span class="quiet">{place + 1}</span>
                  <bdi>{name}</bdi>
                  <RatingValue rating={rating} />
                </li>
              ))}
            </ol>
          )
        }
      </Loaded>
    </section>
  );
}
