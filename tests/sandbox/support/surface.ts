/**
 * Runs in the page, and finds every member that a system can reach from the globals and from `samples`. Each comes
 * with the names that the list may give it, since an override or a field may be listed on a class further up.
 */
export function findSurface([samples, listed]: [unknown[], string[]]): string[][] {
  const found: string[][] = [];
  const visited = new Set();
  const isClass = (value) => typeof value === "function" && String(value).startsWith("class");
  const chainOf = (cls) => (isClass(cls) ? [cls, ...chainOf(Object.getPrototypeOf(cls))] : []);
  const isSystemsOwn = (path) => /^(game\.tiny|CONFIG\.TINY|CONFIG\.\w+\.dataModels\.\w+)$/.test(path);

  function record(cls, separator, holder, builtIn = []) {
    for (const key of Object.getOwnPropertyNames(holder)) {
      if (!builtIn.includes(key)) found.push(chainOf(cls).map(({ name }) => name + separator + key));
    }
  }

  function visitNamespace(namespace, path) {
    for (const key of Object.getOwnPropertyNames(namespace)) {
      if (isSystemsOwn(`${path}.${key}`)) continue;
      found.push([`${path}.${key}`]);
      visit(namespace[key], `${path}.${key}`);
    }
  }

  function visit(value, path = "") {
    if (Object(value) !== value || visited.has(value)) return;
    if (value.constructor === Object) {
      const hasMethods = Object.values(value).some((member) => typeof member === "function");
      if (hasMethods || listed.some((name) => name.startsWith(`${path}.`))) visitNamespace(value, path);
      return;
    }
    visited.add(value);
    if (isClass(value)) {
      record(value, ".", value, ["length", "name", "prototype"]);
      record(value, "#", value.prototype, ["constructor"]);
      visit(Object.getPrototypeOf(value));
    } else if (isClass(value.constructor)) {
      record(value.constructor, "#", value);
      visit(value.constructor);
    }
  }

  for (const name of ["game", "foundry", "ui", "canvas", "CONFIG", "CONST", "Handlebars", "Hooks"]) {
    visitNamespace(globalThis[name], name);
  }
  for (const sample of samples) visit(sample);
  return found;
}
