import type { Archive } from "../archive/archive.js";

/** Opens the archive that the settings name for the length of `use`. */
export async function withArchive<Result>(
  options: { mustExist?: boolean },
  use: (archive: Archive) => Promise<Result>,
): Promise<Result> {
  const { setFlagsFromString } = await import("node:v8");
  // Where memory is plentiful, V8 lets a long run's garbage grow to three times what is in use.
  setFlagsFromString("--heap-growing-percent=50");
  const { readDatabaseSettings } = await import("../server/settings.js");
  const { openArchive } = await import("../archive/archive.js");
  const { DATABASE_URL, DATABASE_POOL_SIZE: poolSize } = readDatabaseSettings();
  const archive = await openArchive(DATABASE_URL, { ...options, poolSize });
  try {
    return await use(archive);
  } finally {
    await archive.close();
  }
}
