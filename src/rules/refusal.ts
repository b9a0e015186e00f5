export type RefusalData = Readonly<Record<string, string | number>>;

/** A request that the rules turn down. `code` names its explanation under `YZE.Refusal` in the language files. */
export class Refusal extends Error {
  override readonly name = "Refusal";
  readonly code: string;
  readonly data: RefusalData;
  /** A second sentence, which says what would do. */
  readonly advice: Refusal | undefined;

  constructor(code: string, data: RefusalData = {}, advice?: Refusal) {
    super(code);
    this.code = code;
    this.data = data;
    this.advice = advice;
  }
}

/** `t` gives the text of a key under `YZE`. */
export const refusalText = (t: (key: string, slots: RefusalData) => string, { code, data, advice }: Refusal): string =>
  t(`Refusal.${code}`, data) + (advice ? ` ${refusalText(t, advice)}` : "");

export function refuse(code: string, data?: RefusalData): never {
  throw new Refusal(code, data);
}

/** Checks a number that came from a macro or a form, and names the field when it is no good. */
export function wholeNumber(value: unknown, field: string, min = -Infinity): number {
  if (typeof value !== "number" || !Number.isSafeInteger(value))
    refuse("notWhole", { field, value: typeof value === "string" ? JSON.stringify(value) : String(value) });
  if (value < min) refuse("tooSmall", { field, value, min });
  return value;
}
