import type { Translate } from "../language/language.js";

const ENGLISH = [
  "lesson,title,kind,hand,void suit,answer,seen,tiles left,offered,explanation",
  "Lesson 1,What does it wait on?,waits,123456T 23455D 78D,W,6D 9D,,,,The 7 and 8 wait on both sides.",
  "Lesson 1,What to discard?,discard,23789T 123555669D,W,9D,,,,Keep the two-sided wait.",
  "Lesson 2,Count the table,move,123456789T 35799D,W,discard 3D,444D,30,,Only one 4D is left. Wait on 6D.",
  "Lesson 2,Claim or pass?,move,12345699T 15578D,W,triplet,,20,previous 5D,The triplet makes the hand ready.",
];

const CHINESE = [
  "课,标题,题型,手牌,定缺,答案,已见,剩余,别家打出,解析",
  "第一课,听什么,听牌,123456条 2345578筒,万,6筒9筒,,,,七八筒是两面听。",
  "第一课,打哪张,何切,23789条 123555669筒,万,9筒,,,,留下两面听。",
  "第二课,看桌面,实战,123456789条 35799筒,万,打3筒,444筒,30,,四筒只剩一张，要听六筒。",
  "第二课,碰不碰,实战,12345699条 15578筒,万,碰,,20,上家打5筒,碰了就能下叫。",
];

/** A CSV file with puzzles of each kind. The byte-order mark makes Excel read it as UTF-8. */
export function template(t: Translate): string {
  return `\ufeff${t(ENGLISH.join("\r\n"), CHINESE.join("\r\n"))}\r\n`;
}
