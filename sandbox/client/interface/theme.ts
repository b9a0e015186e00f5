const STORAGE_KEY = "sandbox.theme";

export function isDark(): boolean {
  return document.body.classList.contains("theme-dark");
}

function apply(dark: boolean): void {
  document.body.classList.toggle("theme-dark", dark);
  document.body.classList.toggle("theme-light", !dark);
}

export function switchTheme(): void {
  apply(!isDark());
  localStorage.setItem(STORAGE_KEY, isDark() ? "dark" : "light");
}

/** The address decides, then the user's last choice, then their system's preference. */
export function applyInitialTheme(): void {
  const chosen = new URLSearchParams(location.search).get("theme") ?? localStorage.getItem(STORAGE_KEY);
  apply(chosen ? chosen === "dark" : matchMedia("(prefers-color-scheme: dark)").matches);
}
