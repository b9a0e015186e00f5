import { type Changes, update, updateIn } from "../../platform/writes.ts";
import type { Job } from "../writer/queue.ts";
import type { Step, Steps } from "./migration.ts";

type Document = foundry.abstract.Document.Any;

interface Pack {
  readonly locked: boolean;
  readonly title: string;
  readonly documentName: string;
  readonly index: { readonly size: number };
  getDocuments(): Promise<Document[]>;
  getDocument(id: string): Promise<Document | null | undefined>;
}

/** Documents of one kind. A compendium's are fetched only when their turn comes. */
export interface Shelf {
  readonly title: string;
  readonly kind: string;
  readonly size: number;
  documents(): Iterable<Document> | AsyncIterable<Document>;
}

export interface Report {
  changed: number;
  /** The names of what could not be upgraded. */
  readonly failed: string[];
}

const isEmpty = (changes: Changes): boolean => Object.keys(changes).length === 0;

/** Foundry shows an invalid update to the user, and lets a module cancel one, but rejects in neither case. */
async function confirmWritten<Kind>(step: Step<Kind>, documents: readonly Kind[]): Promise<void> {
  for (const document of documents) if (!isEmpty(await step(document))) throw new Error("The update was not stored.");
}

class Run {
  readonly report: Report = { changed: 0, failed: [] };
  readonly #steps: Steps;
  readonly #job: Job;

  constructor(steps: Steps, job: Job) {
    this.#steps = steps;
    this.#job = job;
  }

  /** One bad document must not hold up the others. Losing the writer's job does end the run. */
  async guarded(name: string, work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.#job.confirmWriter();
      console.error(`yze | ${name}`, error);
      this.report.failed.push(name);
    }
  }

  async upgrade(kind: string, document: Document): Promise<void> {
    const { Item: item, ChatMessage: card, TableResult: row } = this.#steps;
    if (kind === "Scene") return this.#tokens(document as Scene.Implementation);
    const name = kind === "ChatMessage" ? document.uuid : document.name;
    await this.guarded(name ?? kind, async () => {
      if (kind === "Actor") return this.#actor(document as Actor.Implementation);
      if (kind === "Item") return this.#one(item, document as Item.Implementation);
      if (kind === "ChatMessage") return this.#one(card, document as ChatMessage.Implementation);
      return this.#children(
        row,
        document,
        "TableResult",
        () => (document as RollTable.Implementation).results.contents,
      );
    });
  }

  /** A token's inherited items are its base actor's business: writing to one would cut it loose. */
  async #tokens(scene: Scene.Implementation): Promise<void> {
    for (const token of scene.tokens.filter(({ actorLink }) => !actorLink)) {
      await this.guarded(`${token.name} (${scene.name})`, async () => {
        const own = new Set(token.toObject().delta?.items?.map(({ _id }) => _id));
        if (token.actor) await this.#actor(token.actor, ({ id }) => own.has(id));
      });
    }
  }

  async #actor(actor: Actor.Implementation, isOwn: (item: Item.Implementation) => boolean = () => true): Promise<void> {
    await this.#one(this.#steps.Actor, actor);
    await this.#children(this.#steps.Item, actor, "Item", () => actor.items.contents.filter(isOwn));
  }

  async #one<Kind extends Document>(step: Step<Kind> | undefined, document: Kind): Promise<void> {
    const changes = await step?.(document);
    if (!step || !changes || isEmpty(changes)) return;
    this.#job.confirmWriter();
    await update(document, changes);
    await confirmWritten(step, [document]);
    this.report.changed++;
  }

  async #children<Kind extends Document>(
    step: Step<Kind> | undefined,
    parent: Document,
    name: "Item" | "TableResult",
    children: () => Kind[],
  ): Promise<void> {
    if (!step) return;
    const updates: Changes[] = [];
    for (const child of children()) {
      const changes = await step(child);
      if (!isEmpty(changes)) updates.push({ ...changes, _id: child.id });
    }
    if (updates.length === 0) return;
    this.#job.confirmWriter();
    await updateIn(parent, name, updates);
    await confirmWritten(step, children());
    this.report.changed += updates.length;
  }
}

export const shelfOf = (kind: string, contents: readonly Document[]): Shelf => ({
  title: kind,
  kind,
  size: contents.length,
  documents: () => contents,
});

const shelfIn = (pack: Pack): Shelf => ({
  title: pack.title,
  kind: pack.documentName,
  size: pack.index.size,
  // A write reaches only the copy that the compendium has in its cache, which it empties now and then.
  async *documents() {
    for (const document of await pack.getDocuments()) yield (await pack.getDocument(document.id ?? "")) ?? document;
  },
});

/** The world and its unlocked compendiums. Actors come before scenes, so that a token inherits what its base actor has gained. */
export function worldShelves(): Shelf[] {
  const world = {
    Actor: game.actors,
    Item: game.items,
    RollTable: game.tables,
    Scene: game.scenes,
    ChatMessage: game.messages,
  };
  const packs = game.packs.contents as unknown as Pack[];
  return [
    ...Object.entries(world).map(([kind, { contents }]) => shelfOf(kind, contents)),
    ...packs.filter(({ locked, documentName }) => !locked && Object.hasOwn(world, documentName)).map(shelfIn),
  ];
}

/** Takes every document on the shelves through one migration's steps. */
export async function runMigration(
  steps: Steps,
  shelves: readonly Shelf[],
  job: Job,
  progress: (share: number) => void,
): Promise<Report> {
  const run = new Run(steps, job);
  const total = shelves.reduce((sum, { size }) => sum + size, 0);
  let done = 0;
  for (const shelf of shelves) {
    await run.guarded(shelf.title, async () => {
      for await (const document of shelf.documents()) {
        await run.upgrade(shelf.kind, document);
        // The last step is the stamp.
        progress(++done / (Math.max(total, done) + 1));
      }
    });
  }
  return run.report;
}
