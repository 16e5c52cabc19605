import { counted, translated } from "../language/language.js";

export const useCollectionWords = translated((t) => ({
  about: t(
    "A collection is a list of puzzles in order: a lesson to play, share and print.",
    "题集是按顺序排好的一组题，可以当作一课来做、分享和打印。",
  ),
  none: t("There are no collections yet", "还没有题集"),
  create: t("New collection", "新建题集"),
  older: t("Older collections", "更早的题集"),
  newest: t("Newest collections", "最新的题集"),
  all: t("All collections", "全部题集"),
  gone: t("There is no such collection", "没有这个题集"),
  title: t("Title", "标题"),
  note: t("Note, shown above the puzzles", "说明（显示在题目前面）"),
  edit: t("Edit the collection", "编辑题集"),
  deleteTitle: t("Delete this collection?", "删除这个题集？"),
  deleteWarning: t(
    "Its link will stop working. Its puzzles stay in the archive.",
    "删除后链接将失效，其中的题目仍留在题库里。",
  ),

  add: t("Add to a collection", "加入题集"),
  addTo: t("Collection", "题集"),
  addConfirm: t("Add", "加入"),
  added: t("Added to", "已加入"),
  addPuzzles: t("Add puzzles", "添加题目"),
  empty: t("This collection is empty", "这个题集还是空的"),
  howToAdd: t(
    "Tick puzzles in Archive, or save one in Solve, and choose “Add to a collection”.",
    "在“题库”里勾选题目，或在“算牌”里保存一题，再点“加入题集”。",
  ),

  skipped: (puzzles: number) =>
    t(`Left out ${counted(puzzles, "deleted puzzle")}.`, `有 ${puzzles} 题已被删除，已跳过。`),

  copyLink: t("Copy the link for pupils", "复制给学员的链接"),
  unreachable: {
    notListening: t(
      "The link works only on this machine. To get a QR code for pupils, start the server with “npm start -- --lan” or “chengdu-mahjong serve --lan”.",
      "这个链接只能在本机打开。要让学员扫码进入，请改用“npm start -- --lan”或“chengdu-mahjong serve --lan”启动服务器。",
    ),
    noNetwork: t(
      "The link works only on this machine, which is on no local network. Join the pupils' Wi-Fi or a phone's hotspot, and reload this page.",
      "这台电脑没有连上局域网，链接只能在本机打开。请连上学员用的 Wi-Fi 或手机热点，再刷新本页。",
    ),
  },
  qrCode: t("QR code of the link for pupils", "学员链接的二维码"),
  sameNetwork: t(
    "Pupils must be on the same Wi-Fi as this computer.",
    "学员要和这台电脑连同一个 Wi-Fi。",
  ),
  network: t("If it does not open, try another address", "如果打不开，请换一个地址"),
  enlarge: t("Enlarge the code", "放大二维码"),
  close: t("Close", "关闭"),
  progress: t("Pupils' progress", "学员进度"),
  place: (number: number) => t(`Place of puzzle ${number}`, `第 ${number} 题的序号`),
  up: (number: number) => t(`Move puzzle ${number} up`, `上移第 ${number} 题`),
  down: (number: number) => t(`Move puzzle ${number} down`, `下移第 ${number} 题`),
  takeOut: (number: number) => t(`Take puzzle ${number} out`, `移出第 ${number} 题`),
  unsaved: t("The new order is not saved yet.", "新的顺序还没有保存。"),
  saveOrder: t("Save the order", "保存顺序"),
  revert: t("Revert", "还原"),

  worksheet: t("Worksheet", "练习卷"),
  back: t("Back to the collection", "返回题集"),
  printsSavedOrder: t(
    "Your new order is not saved yet, so this sheet has the old one.",
    "新的顺序还没有保存，这份练习卷仍按原来的顺序。",
  ),
  print: t("Print", "打印"),
  withKey: t("With the answer key", "附答案"),
  key: t("Answer key", "答案"),
  name: t("Name", "姓名"),
  date: t("Date", "日期"),
  size: (puzzles: number) => t(counted(puzzles, "puzzle"), `共 ${puzzles} 题`),
  questions: {
    WAITS: t("Waits on:", "听："),
    DISCARD: t("Discard:", "打："),
    MOVE: t("Your move:", "怎么打："),
  },
  legend: (rules: string, meaning: string) =>
    t(`${rules} rules: ${meaning}`, `${rules}规则：${meaning}`),
  partial: t("“…” stands for complete sets that are not shown.", "“…”表示其余的牌都已成副。"),
  wildcards: t(
    "中 is a wildcard: it stands for any tile but a fifth copy.",
    "红中是癞子，可以当任何一张牌，但不能当第五张。",
  ),
  moves: t(
    "For “Best move”, write one move: the tile to discard, “triplet”, “kong”, “win” or “pass”, or else the void suit or the three tiles to exchange. A single tile that lies apart in your hand has just been drawn. Each player's melds are underlined, and their discards follow in order. Scoring is MIL's unless the puzzle says otherwise.",
    "实战题请写一种打法：打哪张，或者碰、杠、胡、过，或者定缺哪门、换哪三张。手牌里单独放的一张是刚摸到的。各家加下划线的是碰杠，后面是按顺序打过的牌。没有注明的，按竞赛规则计分。",
  ),
  notReady: t(
    "If no tile completes a hand, write “not ready”.",
    "来哪张都胡不了的，请写“没听牌”。",
  ),
}));
