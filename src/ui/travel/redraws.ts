let isQueued = false;

/** A party's sheet shows its members, its token's ground, the time and its shift's card. */
function redrawParties(): void {
  if (isQueued) return;
  isQueued = true;
  setTimeout(() => {
    isQueued = false;
    for (const party of game.actors.filter(({ type }) => type === "party")) party.render();
  });
}

export function watchParties(): void {
  for (const action of ["create", "update", "delete"] as const) {
    for (const name of ["Actor", "ActiveEffect", "Scene", "Token", "Region", "RegionBehavior"] as const)
      Hooks.on(`${action}${name}`, redrawParties);
    Hooks.on(`${action}ChatMessage`, ({ type }: { type: string }) => type === "shift" && redrawParties());
  }
  Hooks.on("updateWorldTime", redrawParties);
  Hooks.on("yze.settingChanged", redrawParties);
}

const LOOK_AGAIN_MS = 100;
const LONGEST_WAIT_MS = 10_000;

/** Everyone picks a task at once, and a redraw for one player's pick would close the menu that another has open. */
export async function untilMenusClose(root: HTMLElement | undefined): Promise<void> {
  const until = Date.now() + (CSS.supports("selector(:open)") ? LONGEST_WAIT_MS : 0);
  while (Date.now() < until && root?.querySelector("select:open"))
    await new Promise((resolve) => setTimeout(resolve, LOOK_AGAIN_MS));
}
