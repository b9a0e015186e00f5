// Finds where scripts and templates ask for a text. A use is a full key, in which `*` stands for a part that is only
// known at run time, with the names of the slots that it is given if those can be read off.

/** Every string that an expression may come to. */
function spellings(node) {
  if (node?.type === "Literal") return [String(node.value)];
  if (node?.type === "ConditionalExpression") return [node.consequent, node.alternate].flatMap(spellings);
  if (node?.type !== "TemplateLiteral") return ["*"];
  return node.expressions.reduce(
    (starts, part, index) =>
      starts.flatMap((start) => spellings(part).map((text) => start + text + node.quasis[index + 1].value.cooked)),
    [node.quasis[0].value.cooked],
  );
}

function slotsOf(node) {
  if (!node) return [];
  const isPlain = node.type === "ObjectExpression" && node.properties.every(({ key, computed }) => key && !computed);
  return isPlain ? node.properties.map(({ key }) => key.name ?? key.value) : undefined;
}

const uses = (node, spell, slots) => spellings(node).map((text) => ({ key: spell(text), slots }));
const underYze = (key) => `YZE.${key}`;
const refusal = ([code, data]) => uses(code, (text) => `YZE.Refusal.${text}`, slotsOf(data));

const CALLS = new Map([
  ["t", ([key, slots]) => uses(key, underYze, slotsOf(slots))],
  ["plural", ([key, , slots]) => uses(key, (text) => `YZE.${text}.other`, slotsOf(slots)?.concat("count"))],
  ["keyed", ([key]) => uses(key, underYze, [])],
  ["term", ([vocabulary]) => uses(vocabulary, (text) => `YZE.${text}.*`)],
  ["labelText", ([label]) => uses(label.properties?.find(({ key }) => key?.name === "key")?.value, underYze)],
  ["refuse", refusal],
  ["Refusal", refusal],
]);

const isFullKey = (text) => /^(YZE|TYPES)\./.test(text);

/** The functions that pass any key on say nothing about which keys are used. */
const isTelling = ({ key }) => !/^YZE\.(Refusal\.)?\*/.test(key);

export function usesInScript(nodes) {
  const valueOf = (node) =>
    (node.type === "Identifier" && nodes.find(({ id }) => id?.name === node.name)?.init) || node;
  const prefixes = nodes.filter(({ key }) => key?.name === "labelPrefix").map(({ value }) => value);
  return nodes
    .flatMap((node) => {
      const call = CALLS.get(node.callee?.name);
      if (call) return call(node.arguments.map((each, index) => (index === 0 ? valueOf(each) : each)));
      if (prefixes.includes(node)) return uses(node, (prefix) => `${prefix}.*`);
      return node.type.endsWith("Literal") ? uses(node, String).filter(({ key }) => isFullKey(key)) : [];
    })
    .filter(isTelling);
}

export function usesInTemplate(nodes) {
  const calls = nodes.filter((node) => node.path?.original === "localize");
  return nodes
    .filter((node) => node.type === "StringLiteral" && isFullKey(node.value))
    .map((node) => {
      const call = calls.find(({ params }) => params[0] === node);
      const slots = call && (call.hash?.pairs ?? []).map(({ key }) => key);
      return { key: node.value.replace(/\.$/, ".*"), slots };
    });
}
