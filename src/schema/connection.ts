// Relay's types for a page of anything.
import type { Page } from "../archive/paging.js";
import { builder } from "./builder.js";

type Ref<Shape> = PothosSchemaTypes.ObjectRef<typeof builder.$inferSchemaTypes, Shape>;

async function cursorAt(page: Page<unknown>, index: number): Promise<string | null> {
  const node = (await page.nodes()).at(index);
  return node ? page.cursorOf(node) : null;
}

const PageInfoType = builder.objectRef<Page<unknown>>("PageInfo").implement({
  description: "Where a page lies among all the matches.",
  fields: (t) => ({
    hasNextPage: t.boolean({
      description: "Whether matches follow this page.",
      resolve: (page) => page.hasNextPage(),
    }),
    hasPreviousPage: t.boolean({
      description: "Whether matches precede it.",
      resolve: (page) => page.hasPreviousPage(),
    }),
    startCursor: t.string({
      nullable: true,
      description: "Pass it as `before` for the previous page. Null on an empty page.",
      resolve: (page) => cursorAt(page, 0),
    }),
    endCursor: t.string({
      nullable: true,
      description: "Pass it as `after` for the next page. Null on an empty page.",
      resolve: (page) => cursorAt(page, -1),
    }),
  }),
});

/** Defines `PuzzleConnection` and `PuzzleEdge` for the type `Puzzle`. */
export function connectionOf<Node extends object>(
  nodeType: Ref<Node>,
  noun = nodeType.name.toLowerCase(),
): Ref<Page<Node>> {
  const type = nodeType as unknown as Ref<object>;
  const edgeType = builder
    .objectRef<{ node: object; page: Page<object> }>(`${type.name}Edge`)
    .implement({
      description: `A ${noun} and its place in the order.`,
      fields: (t) => ({
        cursor: t.string({
          description: `Opaque. It holds for this order, also after the ${noun} is deleted.`,
          resolve: ({ node, page }) => page.cursorOf(node),
        }),
        node: t.expose("node", { type, description: `The ${noun}.` }),
      }),
    });
  return builder.objectRef<Page<object>>(`${type.name}Connection`).implement({
    description: `One page of ${noun}s.`,
    fields: (t) => ({
      edges: t.field({
        type: [edgeType],
        description: `The ${noun}s with their cursors.`,
        resolve: async (page) => (await page.nodes()).map((node) => ({ node, page })),
      }),
      nodes: t.field({
        type: [type],
        description: `The ${noun}s.`,
        resolve: (page) => page.nodes(),
      }),
      pageInfo: t.field({
        type: PageInfoType,
        description: "How to get the pages around it.",
        resolve: (page) => page,
      }),
      totalCount: t.int({
        description: "The matches on all pages. Counted only when selected.",
        resolve: (page) => page.totalCount(),
      }),
    }),
  }) as unknown as Ref<Page<Node>>;
}
