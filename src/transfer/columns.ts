/** In the order of an export. Files outlive releases, so only ever append. */
export const COLUMNS = [
  "id",
  "rules",
  "hand",
  "waits",
  "title",
  "note",
  "tags",
  "difficulty",
  "themes",
  "submittedHand",
  "createdAt",
  "attemptCount",
  "solvedCount",
] as const;
export type Column = (typeof COLUMNS)[number];

const OTHER_NAMES: Partial<Record<Column, readonly string[]>> = {
  rules: ["rule", "规则", "規則"],
  hand: ["hands", "手牌"],
  waits: ["wait", "听牌", "聽牌"],
  title: ["标题", "標題"],
  note: ["notes", "备注", "備註", "備注"],
  tags: ["tag", "标签", "標籤", "標簽"],
  difficulty: ["难度", "難度"],
  themes: ["theme", "主题", "主題"],
};

const BY_NAME = new Map(
  COLUMNS.flatMap((column) =>
    [column, foldName(column), ...(OTHER_NAMES[column] ?? [])].map((name) => [name, column]),
  ),
);

/** The column that a heading or a JSON key names, however it is cased, spaced or annotated. */
export function columnNamed(name: string): Column | undefined {
  return BY_NAME.get(name) ?? BY_NAME.get(foldName(name).replace(/\([^()]*\)$/, ""));
}

export function foldName(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\p{Cf}_*:'"-]/gu, "");
}
