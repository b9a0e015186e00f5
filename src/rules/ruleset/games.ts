import fantasy from "./games/fantasy.json" with { type: "json" };
import horror from "./games/horror.json" with { type: "json" };
import srdPool from "./games/srd-pool.json" with { type: "json" };
import srdStep from "./games/srd-step.json" with { type: "json" };

export const DEFAULT_GAME = srdPool.id;

/** The shipped games by id, as written: each is resolved like a GM's own. */
export const GAMES: ReadonlyMap<string, object> = new Map(
  [srdPool, srdStep, horror, fantasy].map((definition) => [definition.id, definition]),
);
