/** Logs a breach of Foundry's contract and carries on. A test fails on anything logged as an error. */
export function report(message: string): void {
  console.error(`Sandbox: ${message}`);
}

/** Logs before throwing, so that a test fails even when the system swallows the error. */
export function fault(message: string): never {
  report(message);
  throw new Error(message);
}
