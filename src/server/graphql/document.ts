// Limits on a document's shape. They are checked before validation, because some of its
// rules take quadratic time.
import {
  type DocumentNode,
  type FragmentDefinitionNode,
  GraphQLError,
  Kind,
  parse,
  type SelectionSetNode,
  visit,
} from "graphql";
import { LIMITS, limitExceeded } from "../limits.js";

/** graphql-js rereads the text to locate each error, so errors in a longer query get no `locations`. */
const LOCATED = { maxLength: 8 * 1024, maxLines: 300 };

export function parseWithinLimits(text: string): DocumentNode {
  const noLocation =
    text.length > LOCATED.maxLength || text.split(/\r\n?|\n/).length > LOCATED.maxLines;
  try {
    const document = parse(text, { maxTokens: LIMITS.TOKENS.max, noLocation });
    checkShape(document);
    checkValueDepth(document);
    return document;
  } catch (error) {
    // The parser recurses, and thousands of brackets overflow the stack.
    if (error instanceof RangeError) throw limitExceeded("DEPTH");
    if (
      error instanceof GraphQLError &&
      /^Syntax Error: Document contains more tha/.test(error.message)
    ) {
      throw limitExceeded("TOKENS");
    }
    throw error;
  }
}

export function fragmentsOf(document: DocumentNode): Map<string, FragmentDefinitionNode> {
  const fragments = document.definitions.filter((node) => node.kind === Kind.FRAGMENT_DEFINITION);
  return new Map(fragments.map((fragment) => [fragment.name.value, fragment]));
}

/** One place in the response: how often it was selected, and the places under it. */
interface Place {
  repeats: number;
  readonly children: Map<string, Place>;
}

const newPlace = (): Place => ({ repeats: 0, children: new Map() });

function checkShape(document: DocumentNode): void {
  const fragments = fragmentsOf(document);
  const visited = new Set<SelectionSetNode>();
  const open = new Set<SelectionSetNode>();
  let selections = 0;
  let aliases = 0;

  // Validation compares a field with its repeats again for each inline fragment around it.
  function walk(set: SelectionSetNode | undefined, place: Place, weight: number): void {
    // Validation reports a cycle of fragments.
    if (!set || open.has(set)) return;
    visited.add(set);
    if (open.add(set).size > LIMITS.DEPTH.max) throw limitExceeded("DEPTH");
    for (const node of set.selections) {
      if (++selections > LIMITS.SELECTIONS.max) throw limitExceeded("SELECTIONS");
      if (node.kind === Kind.INLINE_FRAGMENT) {
        walk(node.selectionSet, place, weight + 1);
      } else if (node.kind === Kind.FRAGMENT_SPREAD) {
        walk(fragments.get(node.name.value)?.selectionSet, place, weight);
      } else {
        if (node.alias && ++aliases > LIMITS.ALIASES.max) throw limitExceeded("ALIASES");
        const key = (node.alias ?? node.name).value;
        const child = place.children.get(key) ?? newPlace();
        place.children.set(key, child);
        child.repeats += weight;
        if (child.repeats > LIMITS.REPEATS.max) throw limitExceeded("REPEATS");
        walk(node.selectionSet, child, weight);
      }
    }
    open.delete(set);
  }

  // Unused fragments are validated too, so they count.
  for (const kind of [Kind.OPERATION_DEFINITION, Kind.FRAGMENT_DEFINITION] as const) {
    for (const node of document.definitions) {
      if (node.kind === kind && !visited.has(node.selectionSet))
        walk(node.selectionSet, newPlace(), 1);
    }
  }
}

/** Validation recurses into values and types as well. */
function checkValueDepth(document: DocumentNode): void {
  let depth = 0;
  const nesting = {
    enter(): void {
      if (++depth > LIMITS.DEPTH.max) throw limitExceeded("DEPTH");
    },
    leave(): void {
      depth--;
    },
  };
  visit(document, { ListValue: nesting, ObjectValue: nesting, ListType: nesting });
}
