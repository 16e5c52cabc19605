import { translated } from "./language/language.js";

export const useAdminWords = translated((t) => ({
  title: t("This server needs its admin token", "需要管理令牌"),
  why: t(
    "Paste the teacher's link that the server printed, or its ADMIN_TOKEN. This browser will keep the token.",
    "请粘贴服务器启动时显示的教师链接，或它的 ADMIN_TOKEN。令牌会保存在这个浏览器里。",
  ),
  label: t("Admin token", "管理令牌"),
  wrong: t("That token was not accepted.", "令牌不正确。"),
  expired: t(
    "The admin token in this browser no longer works. If the server was restarted, open the new teacher's link that it printed.",
    "这个浏览器里的管理令牌已失效。如果服务器重启过，请打开它新显示的教师链接。",
  ),
  confirm: t("Continue", "继续"),
  enter: t("Teacher's sign-in", "教师登录"),
  forget: t("Forget the token", "退出教师登录"),
}));
