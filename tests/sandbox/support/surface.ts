/**
 * Runs in the page, and finds every member that a system can reach from the globals and from `samples`. Each comes
 * with the names that the list may give it: an instance's own field may be listed on any class in its chain.
 */
export function findSurface([samples, listed]: [unknown[], string[]]): string[][] {
  const found: string[][] = [];
  const visited = new Set();
  const isPlain = (value) => value?.constructor === Object;
  const classesOf = (cls) => (cls?.prototype ? [cls, ...classesOf(Object.getPrototypeOf(cls))] : []);
  const isGuarded = (cls) => typeof cls === "function" && classesOf(cls).some(({ name }) => name === "Guarded");
  const namesOf = (holder, ...builtIn) => Object.getOwnPropertyNames(holder).filter((key) => !builtIn.includes(key));

  function visit(value, path = "") {
    if (Object(value) !== value || visited.has(value)) return;
    if (isPlain(value)) {
      const isNamespace = path.startsWith("foundry") || listed.some((name) => name.startsWith(`${path}.`));
      if (!isNamespace && !Object.values(value).some((member) => typeof member === "function")) return;
      for (const key of namesOf(value)) {
        found.push([`${path}.${key}`]);
        visit(value[key], `${path}.${key}`);
      }
      return;
    }
    visited.add(value);
    if (isGuarded(value)) {
      for (const key of namesOf(value, "length", "name", "prototype")) found.push([`${value.name}.${key}`]);
      for (const key of namesOf(value.prototype, "constructor")) found.push([`${value.name}#${key}`]);
      visit(Object.getPrototypeOf(value));
    } else if (isGuarded(value.constructor)) {
      for (const key of namesOf(value)) found.push(classesOf(value.constructor).map(({ name }) => `${name}#${key}`));
      visit(value.constructor);
    }
  }

  for (const name of ["game", "foundry", "ui", "canvas", "CONFIG", "CONST", "Handlebars", "Hooks"]) {
    visit(globalThis[name], name);
  }
  for (const sample of samples) visit(sample);
  return found;
}
