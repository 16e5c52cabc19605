import { counted, translated } from "../../language/language.js";

export const usePlayerWords = translated((t) => ({
  progress: t("Progress", "进度"),
  visitor: t("Your progress in this browser", "本机上的练习记录"),
  rating: t("Rating", "等级分"),
  provisional: t("provisional", "暂定"),
  whyProvisional: t(
    "A question mark means that the rating is still settling. Until it has, after 20 rated answers at most, it stays off the leaderboard.",
    "带问号表示等级分还没稳定，暂不进入排行榜。最多 20 道计分的题之后就会稳定。",
  ),
  tried: t("Tried", "做过"),
  solved: t("Solved", "答对"),
  bestStreak: t("Best streak", "最长连对"),
  overTime: t("Rating over time", "等级分走势"),
  chartLater: t(
    "Answer two puzzles, and your rating is drawn here.",
    "做完两道题，这里就会画出走势。",
  ),
  chart: (from: number, to: number, answers: number) =>
    t(
      `From ${from} to ${to} over ${counted(answers, "answer")}`,
      `${answers} 道题，从 ${from} 分到 ${to} 分`,
    ),
  leaderboard: t("Leaderboard", "排行榜"),
  noLeaders: t("Nobody has a settled rating yet.", "还没有人的等级分稳定下来。"),

  reviews: {
    title: t("Review", "错题复习"),
    due: (puzzles: number) =>
      t(
        `${counted(puzzles, "missed puzzle")} to review now.`,
        `现在有 ${puzzles} 道错题该复习了。`,
      ),
    nothingDue: t("Nothing to review now.", "现在没有要复习的题。"),
    later: (puzzles: number, when: string) =>
      t(`${puzzles} to come, from ${when}.`, `另有 ${puzzles} 道还没到时间，最早在 ${when}。`),
    start: t("Start the review", "开始复习"),
    count: (puzzles: number) =>
      t(`Review ${counted(puzzles, "missed puzzle")}`, `复习 ${puzzles} 道错题`),
    how: t(
      "A missed puzzle comes back at once, and then at growing intervals while you solve it.",
      "答错的题马上可以复习；每答对一次，下次就隔得更久。",
    ),
  },
  themes: {
    title: t("Themes, weakest first", "各主题成绩（从弱到强）"),
    none: t("Themes appear here as you meet them.", "做过带主题的题之后，这里会列出成绩。"),
    weak: t("Weak", "薄弱"),
    solved: (solved: number, tried: number) =>
      t(`${solved} of ${tried}`, `${tried} 题对 ${solved} 题`),
    practise: t("Train", "专练"),
  },

  offer: {
    title: t("Keep your progress", "保存进度"),
    why: t(
      "With a name you get a rating, puzzles that suit it and a review of those you missed. It takes no mail and no password.",
      "起个名字，就有等级分、难度合适的题和错题复习。不用邮箱，也不用密码。",
    ),
    inLesson: t(
      "Without a name, your results stay in this browser. Choose one, and your teacher sees them too.",
      "不起名字，成绩只留在这个浏览器里。起个名字，老师也能看到你的成绩。",
    ),
    closed: t(
      "On this server the admin gives out names. Ask for your sign-in link.",
      "本站的名字由管理员发放，请向管理员要登录链接。",
    ),
  },
  join: {
    title: t("Choose a name", "起个名字"),
    why: t(
      "Others can see your name and rating. Your answers are rated from now on.",
      "别人能看到你的名字和等级分。从现在起，答题计入等级分。",
    ),
    field: t("Name, up to 30 characters", "名字（最多 30 个字）"),
    confirm: t("Keep my progress", "保存进度"),
  },
  signIn: {
    title: t("I have a name", "我已有名字"),
    why: t(
      "Copy the sign-in link from Progress on your other device, or ask your teacher for a new one.",
      "在原来设备的“进度”页复制登录链接，或者请老师给你一个新的。",
    ),
    field: t("Sign-in link", "登录链接"),
    confirm: t("Sign in", "登录"),
  },
  arrive: (name: string, leaving?: string) => ({
    title: t(`Continue as ${name}?`, `以“${name}”的身份继续？`),
    why: t(
      leaving
        ? `This signs ${leaving} out, who then needs their own sign-in link to come back.`
        : "Answers in this browser will count under that name.",
      leaving
        ? `“${leaving}”将退出登录，之后要用自己的登录链接才能回来。`
        : "在这个浏览器里的作答都会记在这个名字下。",
    ),
    confirm: t("Sign in", "登录"),
  }),
  claim: (answers: number) =>
    t(
      `Keep the ${counted(answers, "answer")} given in this browser as mine, unrated`,
      `这个浏览器里的 ${answers} 道题是我做的，保留记录（不计等级分）`,
    ),
  save: {
    new: t(
      "Save your sign-in link, for instance in your notes. It is the only way back to your name, and a browser can forget you: Safari does after seven days without a visit.",
      "请把登录链接存好，比如存到备忘录里。找回名字全靠它，而浏览器可能清除登录信息：Safari 七天不访问就会清除。",
    ),
    replaced: t(
      "Your old sign-in link no longer works. Copy the new one and save it, since it is the only way back to your name.",
      "旧的登录链接已失效。请复制新链接并存好，找回名字全靠它。",
    ),
    copy: t("Copy it", "复制链接"),
    done: t("I have saved it", "我已存好"),
  },
  carry: {
    title: t("Your name on another device", "在其他设备上继续"),
    why: t(
      "Open your sign-in link there. Keep a copy, since it is your way back, and keep it to yourself.",
      "在那台设备上打开你的登录链接即可。以后登录全靠它，请自己存好，不要发给别人。",
    ),
    copy: t("Copy my sign-in link", "复制我的登录链接"),
  },
  signOut: {
    title: t("Sign out?", "退出登录？"),
    why: t(
      "Your progress stays on the server, but you need your sign-in link to come back. Copy it first.",
      "进度仍保存在服务器上，但要有登录链接才能回来，请先复制一份。",
    ),
    confirm: t("Sign out", "退出登录"),
  },
  replace: {
    title: t("Replace your sign-in link?", "更换登录链接？"),
    why: t(
      "The old one stops working, and your other devices are signed out.",
      "旧链接将失效，其他设备也会退出登录。",
    ),
    confirm: t("Replace the link", "更换链接"),
    unconfirmed: t(
      "The server has not confirmed your new link. Replace the link again before you copy it or sign out.",
      "服务器还没确认新链接。复制链接或退出登录之前，请再更换一次。",
    ),
  },
  delete: {
    title: t("Delete your name?", "注销这个名字？"),
    why: t(
      "Your rating and all your answers go with it. This cannot be undone.",
      "等级分和全部答题记录会一并删除，且无法恢复。",
    ),
    confirm: t("Delete my name", "注销名字"),
  },
  refused: (name: string) =>
    t(
      `${name} has been signed out: the sign-in link was replaced, or the name deleted.`,
      `“${name}”已退出登录：登录链接已更换，或名字已注销。`,
    ),
  dismiss: t("OK", "知道了"),

  table: {
    about: (puzzles: number) =>
      t(
        `${counted(puzzles, "puzzle")}. Each pupil's first answers, if they play under a name.`,
        `共 ${puzzles} 题。只统计起了名字的学员，以首次作答为准。`,
      ),
    locked: t("This table is for the teacher", "成绩表仅供老师查看"),
    needsToken: t("It takes the server's admin token.", "需要服务器的管理令牌。"),
    localOnly: t(
      "It opens only on the server's own machine, until its owner sets ADMIN_TOKEN.",
      "管理员设置 ADMIN_TOKEN 之前，只能在服务器本机上查看。",
    ),
    unlock: t("Enter the token", "输入令牌"),
    refresh: t("Refresh", "刷新"),
    asPupil: t("Open as a pupil", "打开学员页面"),
    nobody: t("Nobody has answered under a name yet.", "还没有学员用名字作答。"),
    name: t("Pupil", "学员"),
    missed: t("Missed", "错题"),
    hardest: t("Most missed", "错得最多"),
    missedBy: (number: number, pupils: number) =>
      t(`No. ${number}, by ${counted(pupils, "pupil")}`, `第 ${number} 题（${pupils} 人）`),
    first: t("First page", "回到第一页"),
    more: t("More pupils", "更多学员"),
  },
  given: {
    title: t("Answers given", "各题的作答"),
    puzzle: (number: number) => t(`No. ${number}`, `第 ${number} 题`),
    nobody: t("Nobody has answered it yet.", "还没有人作答。"),
    right: (pupils: number) => t(`${pupils} right`, `${pupils} 人答对`),
    wrong: (pupils: number) => t(`${pupils} wrong`, `${pupils} 人答错`),
    comma: t(", ", "、"),
    first: t("First puzzles", "回到最前面的题"),
    more: t("More puzzles", "后面的题"),
  },
  downloads: {
    puzzles: { label: t("Download the puzzles", "下载题目"), contents: t("puzzles", "题目") },
    results: { label: t("Download the results", "下载成绩"), contents: t("results", "成绩") },
  },
  manage: {
    title: t("Look after names", "管理学员"),
    pupil: t("Pupil", "学员"),
    choose: t("Choose…", "请选择…"),
    older: t("List older names", "列出更早的名字"),
    newest: t("List the newest names", "列出最新的名字"),
    actions: (name: string) => ({
      add: {
        title: t("Add a pupil", "添加学员"),
        why: t(
          "You get a sign-in link to give them. They join the table with their first answer.",
          "添加后会得到一个登录链接，交给学员即可。学员答过题才会出现在表里。",
        ),
        field: t("Name, up to 30 characters", "名字（最多 30 个字）"),
        confirm: t("Add a pupil", "添加学员"),
      },
      replace: {
        title: t(`A new sign-in link for ${name}?`, `给“${name}”换一个登录链接？`),
        why: t(
          "Their old one stops working. Their progress is kept.",
          "旧链接将失效，进度不受影响。",
        ),
        confirm: t("Replace the link", "更换链接"),
      },
      delete: {
        title: t(`Delete ${name}?`, `删除“${name}”？`),
        why: t(
          "Their rating and all their answers go too. This cannot be undone.",
          "其等级分和全部答题记录会一并删除，且无法恢复。",
        ),
        confirm: t("Delete", "删除"),
      },
    }),
    issued: (name: string) =>
      t(
        `Give this link to ${name} alone. It is shown only now.`,
        `这个链接只显示这一次，请单独交给“${name}”。`,
      ),
    copy: t("Copy the sign-in link", "复制登录链接"),
  },
}));
