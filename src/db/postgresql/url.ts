// What DATABASE_URL says, for the driver and for pg_dump. No message quotes it: it holds a password.
import { type ConnectionOptions, parse } from "pg-connection-string";
import { UnusableDatabase } from "../errors.js";

/** pg checks the certificate and the host's name in all of these, and warns at length that it does. */
const VERIFIED_MODES = ["prefer", "require", "verify-ca"];
/** The parameters that mean the same to pg_dump, which refuses any that it does not know. */
const DUMP_PARAMETERS = ["host", "port", "user", "sslmode", "sslrootcert", "sslcert", "sslkey"];

export interface PostgresqlUrl {
  readonly connectionString: string;
  readonly schema: string;
  /** The URL's `options`. Left in the URL, they would replace ours. */
  readonly ownOptions: string;
}

export function readUrl(url: string): PostgresqlUrl {
  const [address, parameters] = split(url);
  const schema = parameters.get("schema") ?? "public";
  if (!/^[\w-]+$/.test(schema)) {
    throw new UnusableDatabase(
      "The schema in DATABASE_URL may hold only letters, digits, _ and -.",
    );
  }
  const ownOptions = parameters.get("options") ?? "";
  parameters.delete("options");
  const mode = parameters.get("sslmode") ?? "";
  if (VERIFIED_MODES.includes(mode) && parameters.get("uselibpqcompat") !== "true") {
    parameters.set("sslmode", "verify-full");
  }
  if (parameters.get("sslrootcert") === "system") {
    parameters.delete("sslrootcert");
    parameters.set("sslmode", "verify-full");
  }
  const connectionString = `${address}?${parameters}`;
  parseOrRefuse(connectionString);
  return { connectionString, schema, ownOptions };
}

/** For a POSIX shell. It asks for the password. */
export function dumpCommand(url: string): string {
  const { schema } = readUrl(url);
  const [address, parameters] = split(url);
  const { host, port, user, database } = parseOrRefuse(address);
  const values: Record<string, unknown> = { host, port, user, ...Object.fromEntries(parameters) };
  const encode = (value: unknown): string =>
    encodeURIComponent(String(value)).replaceAll("'", "%27");
  const query = DUMP_PARAMETERS.filter((name) => values[name]).map(
    (name) => `${name}=${encode(values[name])}`,
  );
  const only = schema === "public" ? "" : ` --schema='"${schema}"'`;
  return `pg_dump --format=custom --file=FILE${only} 'postgresql:///${encode(database ?? "")}?${query.join("&")}'`;
}

/** The URL class refuses an address with a user and no host, which is how a socket is named. */
function split(url: string): [address: string, parameters: URLSearchParams] {
  const [address = "", ...query] = url.trim().split("?");
  return [address.replaceAll(" ", "%20"), new URLSearchParams(query.join("?"))];
}

/** Parsing also reads the certificates that the URL names. */
function parseOrRefuse(url: string): ConnectionOptions {
  try {
    return parse(url);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new UnusableDatabase(
      code === "ERR_INVALID_URL" || error instanceof URIError
        ? "DATABASE_URL is not a valid URL. Percent-encode any / ? # % or @ in its password."
        : `The TLS settings in DATABASE_URL cannot be used: ${message}.`,
    );
  }
}
