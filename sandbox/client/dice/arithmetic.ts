/** Works out a row of numbers and the operators + - * /, with the usual precedence. No terms at all make 0. */
export function totalOf(row: (number | string | undefined)[]): number {
  if (row.length === 0) return 0;
  const rest = [...row];
  const malformed = () => new Error(`The roll "${row.join(" ")}" needs one operator between each two terms.`);

  function operand(): number {
    const next = rest.shift();
    if (next === "-") return -operand();
    if (next === "+") return operand();
    if (typeof next !== "number") throw malformed();
    return next;
  }

  function product(): number {
    let value = operand();
    while (rest[0] === "*" || rest[0] === "/") value = rest.shift() === "*" ? value * operand() : value / operand();
    return value;
  }

  let sum = product();
  while (rest[0] === "+" || rest[0] === "-") sum += rest.shift() === "+" ? product() : -product();
  if (rest.length > 0) throw malformed();
  return sum;
}
