/** Where memory is plentiful, V8 lets a long run's garbage grow to three times what is in use. */
export async function keepHeapSmall(): Promise<void> {
  const { setFlagsFromString } = await import("node:v8");
  setFlagsFromString("--heap-growing-percent=60");
}
