// What a page needs to know of the server that it came from.
import { callerOf } from "./access.js";
import { builder } from "./builder.js";

builder.queryField("canEdit", (t) =>
  t.boolean({
    description:
      "Whether the caller is the admin, and so may change the archive and see a class's results.",
    resolve: (_, __, context) => callerOf(context).isAdmin,
  }),
);

builder.queryField("lanUrls", (t) =>
  t.stringList({
    nullable: true,
    description:
      "The page's addresses on the local network, the likeliest first. Null unless the server was started with `--lan`, and the caller is the admin or on the server's own machine.",
    resolve: (_, __, context) =>
      callerOf(context).client === undefined ? context.lanUrls() : null,
  }),
);
