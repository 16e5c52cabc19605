import { cleanEnv, makeValidator, str } from "envalid";
import { badSetting, readEnvFile } from "./env-file.js";

const MIN_TOKEN_LENGTH = 16;
const LOG_LEVELS = ["debug", "info", "warn", "error", "silent"] as const;
const PLAYER_POLICIES = ["open", "closed"] as const;
/** Each has several meanings, and Node picks one: CST is Chicago to it, and BST is Dhaka. */
const AMBIGUOUS_ZONE = /^(ACT|ART|AST|BST|CST|ECT|IST|MIT|NST|PST|SST)$/i;

type Environment = Record<string, string | undefined>;

export interface DatabaseSettings {
  readonly DATABASE_URL: string;
  readonly DATABASE_POOL_SIZE: number;
}

export interface Settings extends DatabaseSettings {
  readonly PORT: number;
  readonly HOST: string;
  readonly TIME_ZONE: string;
  readonly ADMIN_TOKEN: string | undefined;
  readonly PLAYERS: (typeof PLAYER_POLICIES)[number];
  readonly CORS_ORIGINS: readonly string[];
  readonly TRUST_PROXY: number;
  readonly RATE_LIMIT: number;
  readonly LOG_LEVEL: (typeof LOG_LEVELS)[number];
  readonly METRICS: boolean;
}

function refuse(problem: string): never {
  throw badSetting(problem);
}

function wholeNumber(text: string, min: number, max: number): number {
  const value = Number(text);
  if (/^\d+$/.test(text) && value >= min && value <= max) return value;
  return refuse(`must be a whole number from ${min} to ${max}, not ${JSON.stringify(text)}`);
}

function asBoolean(text: string): boolean | undefined {
  if (/^(true|yes|on|1)$/i.test(text)) return true;
  return /^(false|no|off|0)$/i.test(text) ? false : undefined;
}

const between = (min: number, max: number) => makeValidator((text) => wholeNumber(text, min, max));

const flag = makeValidator((text) => asBoolean(text) ?? refuse("must be true or false"));

const proxyCount = makeValidator((text) => Number(asBoolean(text) ?? wholeNumber(text, 0, 10)));

const oneOf = <Word extends string>(words: readonly Word[]) =>
  makeValidator<Word>(
    (text) =>
      words.find((word) => word === text.toLowerCase()) ??
      refuse(`must be one of ${words.join(", ")}`),
  );

const token = makeValidator((text) => {
  if (text.length < MIN_TOKEN_LENGTH) refuse(`must have at least ${MIN_TOKEN_LENGTH} characters`);
  return /^[!-~]+$/.test(text) ? text : refuse("may hold only ASCII letters, digits and signs");
});

const timeZone = makeValidator((text) => {
  if (AMBIGUOUS_ZONE.test(text)) {
    refuse(`must be a zone such as Asia/Shanghai: ${text} stands for more than one`);
  }
  try {
    return new Intl.DateTimeFormat("en", { timeZone: text }).resolvedOptions().timeZone;
  } catch {
    return refuse(`must be a zone such as Asia/Shanghai, not ${JSON.stringify(text)}`);
  }
});

const origins = makeValidator<string[]>((text) =>
  text
    .split(/[\s,]|\\n/)
    .filter(Boolean)
    .map((origin) => {
      if (origin === "*") return origin;
      if (/^https?:\/\/[^/*]+\/?$/i.test(origin) && URL.canParse(origin))
        return new URL(origin).origin;
      return refuse(
        `must list origins such as https://club.example, not ${JSON.stringify(origin)}`,
      );
    }),
);

const DATABASE = {
  DATABASE_URL: str({ default: "file:./data/puzzles.db" }),
  DATABASE_POOL_SIZE: between(1, 1_000)({ default: 10 }),
};

const SERVER = {
  PORT: between(0, 65_535)({ default: 4000 }),
  HOST: str({ default: "127.0.0.1" }),
  TIME_ZONE: timeZone({ default: "Asia/Shanghai" }),
  ADMIN_TOKEN: token({ default: undefined }),
  PLAYERS: oneOf(PLAYER_POLICIES)({ default: "open" }),
  CORS_ORIGINS: origins({ default: [] }),
  TRUST_PROXY: proxyCount({ default: 0 }),
  RATE_LIMIT: between(1, 1e12)({ default: 6_000_000 }),
  LOG_LEVEL: oneOf(LOG_LEVELS)({ default: "info" }),
  METRICS: flag({ default: false }),
};

const ALL = { ...DATABASE, ...SERVER };

function reporter({ errors }: { errors: Partial<Record<string, Error>> }): void {
  for (const [name, error] of Object.entries(errors)) refuse(`${name} ${error?.message}.`);
}

export function readSettings(environment: Environment = readEnvironment(ALL)): Settings {
  return { ...cleanEnv(environment, ALL, { reporter }) };
}

/** For the commands that need no server, and should not trip over its settings. */
export function readDatabaseSettings(): DatabaseSettings {
  return cleanEnv(readEnvironment(DATABASE), DATABASE, { reporter });
}

/** The process's variables over those of `.env`. An empty one counts as not set. */
function readEnvironment(validators: object): Environment {
  const names = Object.keys(validators);
  const given = Object.fromEntries(
    names.map((name) => [name, process.env[name]?.trim()]).filter(([, value]) => value),
  );
  return { ...readEnvFile(names.filter((name) => !(name in given))), ...given };
}
