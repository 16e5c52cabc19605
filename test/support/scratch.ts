import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Vitest's global set-up: one folder for all that a run writes. */
export default function setUp(project) {
  const scratch = mkdtempSync(join(tmpdir(), "chengdu-mahjong-"));
  project.provide("scratch", scratch);
  return () => rmSync(scratch, { recursive: true, force: true });
}
