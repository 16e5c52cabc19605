import { counted } from "../../language/english.js";
import { useWords } from "../../language/language.js";

const english = {
  progress: "Progress",
  visitor: "Your progress in this browser",
  rating: "Rating",
  provisional: "provisional",
  whyProvisional:
    "A question mark means that the rating is still settling. Until it has, after 20 rated answers at most, it stays off the leaderboard.",
  tried: "Tried",
  solved: "Solved",
  bestStreak: "Best streak",
  overTime: "Rating over time",
  chartLater: "Answer two puzzles, and your rating is drawn here.",
  chart: (from: number, to: number, answers: number): string =>
    `From ${from} to ${to} over ${counted(answers, "answer")}`,
  leaderboard: "Leaderboard",
  noLeaders: "Nobody has a settled rating yet.",

  reviews: {
    title: "Review",
    due: (puzzles: number): string => `${counted(puzzles, "missed puzzle")} to review now.`,
    nothingDue: "Nothing to review now.",
    later: (puzzles: number, when: string): string => `${puzzles} to come, from ${when}.`,
    start: "Start the review",
    count: (puzzles: number): string => `Review ${counted(puzzles, "missed puzzle")}`,
    how: "A missed puzzle comes back at once, and then at growing intervals while you solve it.",
  },
  themes: {
    title: "Themes, weakest first",
    none: "Themes appear here as you meet them.",
    weak: "Weak",
    solved: (solved: number, tried: number): string => `${solved} of ${tried}`,
    practise: "Train",
  },

  offer: {
    title: "Keep your progress",
    why: "With a name you get a rating, puzzles that suit it and a review of those you missed. It takes no mail and no password.",
    inLesson:
      "Without a name, your results stay in this browser. Choose one, and your teacher sees them too.",
    closed: "On this server the admin gives out names. Ask for your sign-in link.",
  },
  join: {
    title: "Choose a name",
    why: "Others can see your name and rating. Your answers are rated from now on.",
    field: "Name, up to 30 characters",
    confirm: "Keep my progress",
  },
  signIn: {
    title: "I have a name",
    why: "Copy the sign-in link from Progress on your other device, or ask your teacher for a new one.",
    field: "Sign-in link",
    confirm: "Sign in",
  },
  arrive: (name: string, leaving?: string) => ({
    title: `Continue as ${name}?`,
    why: leaving
      ? `This signs ${leaving} out, who then needs their own sign-in link to come back.`
      : "Answers in this browser will count under that name.",
    confirm: "Sign in",
  }),
  claim: (answers: number): string =>
    `Keep the ${counted(answers, "answer")} given in this browser as mine, unrated`,
  save: {
    new: "Save your sign-in link, for instance in your notes. It is the only way back to your name, and a browser can forget you: Safari does after seven days without a visit.",
    replaced:
      "Your old sign-in link no longer works. Copy the new one and save it, since it is the only way back to your name.",
    copy: "Copy it",
    done: "I have saved it",
  },
  carry: {
    title: "Your name on another device",
    why: "Open your sign-in link there. Keep a copy, since it is your way back, and keep it to yourself.",
    copy: "Copy my sign-in link",
  },
  signOut: {
    title: "Sign out?",
    why: "Your progress stays on the server, but you need your sign-in link to come back. Copy it first.",
    confirm: "Sign out",
  },
  replace: {
    title: "Replace your sign-in link?",
    why: "The old one stops working, and your other devices are signed out.",
    confirm: "Replace the link",
    unconfirmed:
      "The server has not confirmed your new link. Replace the link again before you copy it or sign out.",
  },
  delete: {
    title: "Delete your name?",
    why: "Your rating and all your answers go with it. This cannot be undone.",
    confirm: "Delete my name",
  },
  refused: (name: string): string =>
    `${name} has been signed out: the sign-in link was replaced, or the name deleted.`,
  dismiss: "OK",

  table: {
    about: (puzzles: number): string =>
      `${counted(puzzles, "puzzle")}. Each pupil's first answers, if they play under a name.`,
    locked: "This table is for the teacher",
    needsToken: "It takes the server's admin token.",
    localOnly: "It opens only on the server's own machine, until its owner sets ADMIN_TOKEN.",
    unlock: "Enter the token",
    refresh: "Refresh",
    asPupil: "Open as a pupil",
    nobody: "Nobody has answered under a name yet.",
    name: "Pupil",
    missed: "Missed",
    hardest: "Most missed",
    missedBy: (number: number, pupils: number): string =>
      `No. ${number}, by ${counted(pupils, "pupil")}`,
    first: "First page",
    more: "More pupils",
  },
  upkeep: {
    title: "Look after names",
    pupil: "Pupil",
    choose: "Choose…",
    older: "List older names",
    newest: "List the newest names",
    deeds: (name: string) => ({
      add: {
        title: "Add a pupil",
        why: "You get a sign-in link to give them. They join the table with their first answer.",
        field: "Name, up to 30 characters",
        confirm: "Add a pupil",
      },
      replace: {
        title: `A new sign-in link for ${name}?`,
        why: "Their old one stops working. Their progress is kept.",
        confirm: "Replace the link",
      },
      delete: {
        title: `Delete ${name}?`,
        why: "Their rating and all their answers go too. This cannot be undone.",
        confirm: "Delete",
      },
    }),
    issued: (name: string): string => `Give this link to ${name} alone. It is shown only now.`,
    copy: "Copy the sign-in link",
  },
};

const chinese: typeof english = {
  progress: "进度",
  visitor: "本机上的练习记录",
  rating: "等级分",
  provisional: "暂定",
  whyProvisional: "带问号表示等级分还没稳定，暂不进入排行榜。最多 20 道计分的题之后就会稳定。",
  tried: "做过",
  solved: "答对",
  bestStreak: "最长连对",
  overTime: "等级分走势",
  chartLater: "做完两道题，这里就会画出走势。",
  chart: (from, to, answers) => `${answers} 道题，从 ${from} 分到 ${to} 分`,
  leaderboard: "排行榜",
  noLeaders: "还没有人的等级分稳定下来。",

  reviews: {
    title: "错题复习",
    due: (puzzles) => `现在有 ${puzzles} 道错题该复习了。`,
    nothingDue: "现在没有要复习的题。",
    later: (puzzles, when) => `另有 ${puzzles} 道还没到时间，最早在 ${when}。`,
    start: "开始复习",
    count: (puzzles) => `复习 ${puzzles} 道错题`,
    how: "答错的题马上可以复习；每答对一次，下次就隔得更久。",
  },
  themes: {
    title: "各主题成绩（从弱到强）",
    none: "做过带主题的题之后，这里会列出成绩。",
    weak: "薄弱",
    solved: (solved, tried) => `${tried} 题对 ${solved} 题`,
    practise: "专练",
  },

  offer: {
    title: "保存进度",
    why: "起个名字，就有等级分、难度合适的题和错题复习。不用邮箱，也不用密码。",
    inLesson: "不起名字，成绩只留在这个浏览器里。起个名字，老师也能看到你的成绩。",
    closed: "本站的名字由管理员发放，请向管理员要登录链接。",
  },
  join: {
    title: "起个名字",
    why: "别人能看到你的名字和等级分。从现在起，答题计入等级分。",
    field: "名字（最多 30 个字）",
    confirm: "保存进度",
  },
  signIn: {
    title: "我已有名字",
    why: "在原来设备的“进度”页复制登录链接，或者请老师给你一个新的。",
    field: "登录链接",
    confirm: "登录",
  },
  arrive: (name, leaving) => ({
    title: `以“${name}”的身份继续？`,
    why: leaving
      ? `“${leaving}”将退出登录，之后要用自己的登录链接才能回来。`
      : "在这个浏览器里的作答都会记在这个名字下。",
    confirm: "登录",
  }),
  claim: (answers) => `这个浏览器里的 ${answers} 道题是我做的，保留记录（不计等级分）`,
  save: {
    new: "请把登录链接存好，比如存到备忘录里。找回名字全靠它，而浏览器可能清除登录信息：Safari 七天不访问就会清除。",
    replaced: "旧的登录链接已失效。请复制新链接并存好，找回名字全靠它。",
    copy: "复制链接",
    done: "我已存好",
  },
  carry: {
    title: "在其他设备上继续",
    why: "在那台设备上打开你的登录链接即可。以后登录全靠它，请自己存好，不要发给别人。",
    copy: "复制我的登录链接",
  },
  signOut: {
    title: "退出登录？",
    why: "进度仍保存在服务器上，但要有登录链接才能回来，请先复制一份。",
    confirm: "退出登录",
  },
  replace: {
    title: "更换登录链接？",
    why: "旧链接将失效，其他设备也会退出登录。",
    confirm: "更换链接",
    unconfirmed: "服务器还没确认新链接。复制链接或退出登录之前，请再更换一次。",
  },
  delete: {
    title: "注销这个名字？",
    why: "等级分和全部答题记录会一并删除，且无法恢复。",
    confirm: "注销名字",
  },
  refused: (name) => `“${name}”已退出登录：登录链接已更换，或名字已注销。`,
  dismiss: "知道了",

  table: {
    about: (puzzles) => `共 ${puzzles} 题。只统计起了名字的学员，以首次作答为准。`,
    locked: "成绩表仅供老师查看",
    needsToken: "需要服务器的管理令牌。",
    localOnly: "管理员设置 ADMIN_TOKEN 之前，只能在服务器本机上查看。",
    unlock: "输入令牌",
    refresh: "刷新",
    asPupil: "打开学员页面",
    nobody: "还没有学员用名字作答。",
    name: "学员",
    missed: "错题",
    hardest: "错得最多",
    missedBy: (number, pupils) => `第 ${number} 题（${pupils} 人）`,
    first: "回到第一页",
    more: "更多学员",
  },
  upkeep: {
    title: "管理学员",
    pupil: "学员",
    choose: "请选择…",
    older: "列出更早的名字",
    newest: "列出最新的名字",
    deeds: (name) => ({
      add: {
        title: "添加学员",
        why: "添加后会得到一个登录链接，交给学员即可。学员答过题才会出现在表里。",
        field: "名字（最多 30 个字）",
        confirm: "添加学员",
      },
      replace: {
        title: `给“${name}”换一个登录链接？`,
        why: "旧链接将失效，进度不受影响。",
        confirm: "更换链接",
      },
      delete: {
        title: `删除“${name}”？`,
        why: "其等级分和全部答题记录会一并删除，且无法恢复。",
        confirm: "删除",
      },
    }),
    issued: (name) => `这个链接只显示这一次，请单独交给“${name}”。`,
    copy: "复制登录链接",
  },
};

export function usePlayerWords(): typeof english {
  return useWords().language === "en" ? english : chinese;
}
