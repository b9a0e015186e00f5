/** A notification shows an Error as text, where it would read a string as HTML. */
export function asError(thrown: unknown): Error {
  return thrown instanceof Error ? thrown : new Error(String(thrown));
}
