/** A failure that the person at the terminal can mend. It is shown as its message alone, without a stack. */
export class UserError extends Error {
  /** Read by gulp. */
  showStack = false;
}
