/** Ends a command with one line. Errors that carry no code are our own faults and keep their stack. */
export function reportFailure(error: unknown): void {
  const isExpected = error instanceof Error && "code" in error;
  console.error(isExpected ? `chengdu-mahjong: ${error.message}` : error);
  process.exitCode = 1;
}
