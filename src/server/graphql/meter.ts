// The work that shows only as an operation runs: what resolvers declare, advice, fields that wait,
// and fields that fail. Once it passes a limit, the fields that remain are not run.
import {
  defaultFieldResolver,
  type GraphQLOutputType,
  type GraphQLSchema,
  isEnumType,
  isIntrospectionType,
  isListType,
  isNonNullType,
  isObjectType,
} from "graphql";
import type { Context } from "../../schema/context.js";
import { COST } from "../../schema/traits.js";
import type { Refusal } from "../errors.js";
import type { Exchange } from "../exchange.js";
import { LIMITS, limitExceeded } from "../limits.js";

export class Meter {
  /** Set once the operation has passed a limit. */
  refusal: Refusal | undefined;
  /** What the rate limit is still to be charged. */
  #owed = 0;

  constructor(private readonly exchange: Exchange) {}

  readonly spend = (points: number): void => {
    this.#add(points);
    if (this.refusal) throw this.refusal;
  };

  /** Advice is charged an estimate in advance. The rate limit counts the work that it really took. */
  readonly chargeAdvice = (handsSearched: number): void => {
    this.#owed += handsSearched * COST.handSearched - COST.advice;
  };

  /** Past a limit the result is thrown away, so a field then gives `blank`, which is quicker than failing. */
  run(resolve: () => unknown, blank: unknown): unknown {
    if (this.refusal) return blank;
    try {
      const value = resolve();
      if (!(value instanceof Promise)) return value;
      this.#add(COST.promise);
      return value.catch((error) => this.#fail(error, blank));
    } catch (error) {
      return this.#fail(error, blank);
    }
  }

  /** The work is done by now, so if it passes the rate limit, it is the next request that is refused. */
  async settle(): Promise<void> {
    if (this.#owed !== 0) await this.exchange.charge(this.#owed)?.catch(() => {});
  }

  /** It rejects and does not throw, or graphql-js would leave the list's earlier promises unhandled. */
  #fail(error: unknown, blank: unknown): unknown {
    if (this.refusal) return blank;
    if (++this.exchange.usage.ERRORS > LIMITS.ERRORS.max) this.refusal = limitExceeded("ERRORS");
    this.#owed += COST.error;
    return Promise.reject(error);
  }

  #add(points: number): void {
    const { usage } = this.exchange;
    const total = usage.COST + points;
    if (total > LIMITS.COST.max) this.refusal ??= limitExceeded("COST", total);
    if (this.refusal) return;
    usage.COST = total;
    this.#owed += points;
  }
}

/**
 * Runs each resolver through the context's meter, if it has one. Root fields are left alone: they
 * are few, and the mutations of an admitted operation must all run.
 */
export function metered(schema: GraphQLSchema): GraphQLSchema {
  const roots = [schema.getQueryType(), schema.getMutationType()];
  for (const type of Object.values(schema.getTypeMap())) {
    if (!isObjectType(type) || isIntrospectionType(type) || roots.includes(type)) continue;
    for (const field of Object.values(type.getFields())) {
      const { resolve = defaultFieldResolver } = field;
      const blank = blankOf(field.type);
      field.resolve = (source, args, context: (Context & { meter?: Meter }) | undefined, info) =>
        context?.meter
          ? context.meter.run(() => resolve(source, args, context, info), blank)
          : resolve(source, args, context, info);
    }
  }
  return schema;
}

/** Any value that the type accepts. A date passes as an object, and as each of our scalars. */
function blankOf(type: GraphQLOutputType): unknown {
  if (!isNonNullType(type)) return null;
  if (isListType(type.ofType)) return [];
  return isEnumType(type.ofType) ? type.ofType.getValues()[0]?.value : new Date(0);
}
