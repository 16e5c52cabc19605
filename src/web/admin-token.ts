/** The admin token, which all the tabs of a browser share, and the teacher's link that brings it. */
import { request } from "./api.js";
import { CanEditDocument } from "./generated/operations.js";
import { forget, recall, remember, useStorage } from "./storage.js";

/** Printable ASCII. `fetch` throws on much else in a header, which would read as being offline. */
export const FITS_A_HEADER = "[ -~]+";

export const adminToken = (): string | undefined => recall("token");
export const keepAdminToken = (token: string): void => remember("token", token);
export const forgetAdminToken = (): void => forget("token");

/** Redraws when the token changes, in any tab. */
export function useAdminToken(): string | undefined {
  useStorage();
  return adminToken();
}

/** It follows a `#`, which a browser sends to no server and puts in no Referer. */
export function tokenInLink(link: string): string | undefined {
  const token = new URLSearchParams(link.split("#")[1]).get("token") ?? "";
  return new RegExp(`^${FITS_A_HEADER}$`).test(token) ? token : undefined;
}

/** Takes the token of a teacher's link, or the one that release 2 kept for this tab alone. */
export function collectAdminToken(): void {
  const left = recall("token", "sessionStorage");
  forget("token", "sessionStorage");
  if (left) adopt(left);

  const linked = tokenInLink(location.hash);
  if (!linked) return;
  history.replaceState(null, "", location.pathname + location.search);
  adopt(linked);
}

/** Yesterday's link must not replace a token that works. */
async function adopt(token: string): Promise<void> {
  const kept = adminToken();
  keepAdminToken(token);
  if (!kept || kept === token) return;
  const answer = await request(CanEditDocument, {}, kept).catch(() => undefined);
  if (answer?.canEdit && adminToken() === token) keepAdminToken(kept);
}
