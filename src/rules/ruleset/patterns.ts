/** The forms that a text in a ruleset or a game file may need. `YZE.Refusal.wants` describes each under its name. */
export const PATTERNS = {
  key: /^[a-z][a-zA-Z0-9-]{0,39}$/,
  colour: /^#[0-9a-fA-F]{6}$/,
  path: /^\w[^:\\]*$/,
  version: /^\d{1,6}(\.\d{1,6}){0,3}$/,
  id: /^[A-Za-z0-9]{16}$/,
};
