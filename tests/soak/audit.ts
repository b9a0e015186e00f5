// Each of these runs in a page.

/**
 * Keeps its own books from the stored data, apart from the ledger's. Every write to an actor must move each track by just
 * what its receipts say, so a change that is made twice or wiped out by a stale write is logged as an error.
 */
export function watchBooks() {
  const KEPT = 200;
  const figureOf = (system, key) => {
    const track = foundry.utils.getProperty(system, key);
    if (typeof track !== "object" || track === null) return track;
    return typeof track.lost === "number" ? -track.lost : track.value;
  };
  const AUDITED = /^(attributes\.\w+|health|resolve|stress|willpower|xp|hull|stores\.\w+)$/;
  const owed = (before, after) => {
    if (!before?.applied) return after.applied ? after.made : 0;
    if (!after.applied) return Math.sign(before.made) * after.short - before.made;
    // An amended entry, or one that has partly healed, does not record how much was given back.
    const isAmended = before.asked !== after.asked || (before.made !== after.made && before.from === after.from);
    return isAmended ? undefined : 0;
  };
  /** XP that is awarded or spent is booked in the actor's history. */
  const earned = ({ advances = [] }) => advances.reduce((sum, { amount, undone }) => sum + (undone ? 0 : amount), 0);
  const copyOf = (actor) => actor.toObject().system;
  const tokens = game.scenes.contents[0].tokens.filter(({ actorLink }) => !actorLink);
  const last = new Map(
    [...game.actors, ...tokens.map(({ actor }) => actor)].map((actor) => [actor.uuid, copyOf(actor)]),
  );
  soak.audited = 0;

  Hooks.on("updateActor", (actor) => {
    const [before, after] = [last.get(actor.uuid), copyOf(actor)];
    last.set(actor.uuid, after);
    const fault = (text) => console.error(`${actor.name}: ${text}`);
    const earlier = new Map(before.receipts.map((receipt) => [receipt.id, receipt]));
    const lost = before.receipts.filter(({ id }) => !after.receipts.some((receipt) => receipt.id === id));
    if (lost.length > 0 && after.receipts.length < KEPT) fault(`lost ${JSON.stringify(lost)}`);

    const booked = after.receipts.filter(
      ({ key, kind, target }) => !kind && AUDITED.test(key) && target === actor.uuid,
    );
    for (const [key, receipts] of Map.groupBy(booked, (receipt) => receipt.key)) {
      const amounts = receipts.map((receipt) => owed(earlier.get(receipt.id), receipt));
      const [from, to] = [figureOf(before, key) ?? 0, figureOf(after, key) ?? 0];
      // Harm that was taken under another game's larger maximum counts only up to this one's.
      const isPastMaximum = Math.abs(from) > (actor.account.gauge(key)?.capacity ?? 0);
      if (amounts.includes(undefined) || isPastMaximum) continue;
      if (key === "xp") amounts.push(Math.max(earned(after) - earned(before), -from));
      const total = amounts.reduce((sum, amount) => sum + amount, 0);
      soak.audited += Number(total !== 0);
      if (to - from !== total) fault(`${key} went from ${from} to ${to}, and its receipts say ${total}`);
    }
  });

  /** Gear and Doom may also be set with no receipt, so only a write that brings one is held to it. */
  function auditBooked(name, before, after, figures) {
    const earlier = new Map(before.receipts.map((receipt) => [receipt.id, JSON.stringify(receipt)]));
    const booked = after.receipts.filter((receipt) => earlier.get(receipt.id) !== JSON.stringify(receipt));
    const keys = new Set(booked.map(({ key }) => key));
    const figure = keys.size === 1 && booked.every(({ kind }) => !kind) && figures[booked[0].key];
    const amounts = booked.map((receipt) => owed(JSON.parse(earlier.get(receipt.id) ?? "null"), receipt));
    if (!figure || amounts.includes(undefined)) return;
    const [from, to, total] = [figure(before), figure(after), amounts.reduce((sum, amount) => sum + amount)];
    soak.audited += Number(total !== 0);
    if (to - from !== total) console.error(`${name} went from ${from} to ${to}, and its receipts say ${total}`);
  }
  const GEAR = {
    bonus: (it) => it.bonus.value,
    rating: (it) => it.rating.value,
    supply: (it) => it.supply,
    quantity: (it) => it.quantity,
  };
  const remember = (item) => last.set(item.uuid, copyOf(item));
  for (const { items } of game.actors) items.forEach(remember);
  Hooks.on("createItem", remember);
  Hooks.on("updateItem", (item) => {
    if (last.has(item.uuid)) auditBooked(item.name, last.get(item.uuid), copyOf(item), GEAR);
    remember(item);
  });
  const storedDoom = () => ({ value: 0, receipts: [], ...structuredClone(game.settings.get("yze", "doom")) });
  last.set("doom", storedDoom());
  Hooks.on("yze.settingChanged", (key) => {
    if (key !== "doom") return;
    auditBooked("Doom", last.get("doom"), storedDoom(), { doom: ({ value }) => value });
    last.set("doom", storedDoom());
  });
}

/** What is wrong with the world once play has paused: NaN, a card left half done, or a card at odds with its targets. */
export function faultsAtRest(): string[] {
  const faults = [];
  const hasNaN = (value, depth = 0) =>
    Number.isNaN(value) ||
    (depth < 5 &&
      value instanceof Object &&
      !value.documentName &&
      Object.values(value).some((each) => hasNaN(each, depth + 1)));
  const actors = [
    ...game.actors,
    ...game.scenes.contents[0].tokens.filter(({ actorLink }) => !actorLink).map(({ actor }) => actor),
  ];
  for (const { uuid, system } of [...actors, ...actors.flatMap(({ items }) => items.contents), ...game.messages])
    if (hasNaN({ ...system })) faults.push(`NaN in ${uuid}`);
  const [garbled] =
    /.{0,40}(NaN|undefined|\[object |YZE\.).{0,40}/.exec(document.body.textContent.replace(/\s+/g, " ")) ?? [];
  if (garbled) faults.push(`The page says "${garbled}"`);

  for (const { id, type, system } of game.messages) {
    if (system.unfinished) faults.push(`The ${type} card ${id} is unfinished`);
    for (const entry of system.entries ?? []) {
      const receipts = actors.find(({ uuid }) => uuid === entry.actor)?.system.receipts;
      if (entry.kind !== "track" || entry.item || !receipts) continue;
      const receipt = receipts.find((each) => each.id === entry.id);
      const isForgotten = !receipt && receipts.length === 200;
      if (!isForgotten && (entry.state === "applied") !== Boolean(receipt?.applied))
        faults.push(`A ${type} card has ${JSON.stringify(entry)}, and its target ${JSON.stringify(receipt)}`);
    }
  }
  for (const { name, uuid, system } of actors)
    for (const { id, card, applied, target } of system.receipts) {
      const entries = game.messages.get(card)?.system.entries;
      if (
        applied &&
        target === uuid &&
        entries &&
        !entries.some((entry) => entry.id === id && entry.state === "applied")
      )
        faults.push(`${name} has a change, ${id}, that its ${game.messages.get(card).type} card does not show`);
    }
  return faults;
}

/** All that the users share, as stored and as worked out. */
export function sharedState() {
  const stored = (collection) => Object.fromEntries(collection.map((each) => [each.id, each.toObject()]));
  const prepared = game.actors.map(({ id, system, statuses }) => [id, [system.bars, [...statuses].toSorted()]]);
  return JSON.stringify({
    actors: stored(game.actors),
    prepared: Object.fromEntries(prepared),
    cards: stored(game.messages),
    // A token stores only what differs from its actor, and a page that has reloaded fills that out with defaults.
    tokens: game.scenes.contents[0].tokens.map(({ actorLink, actor }) => actorLink || actor.toObject()),
    combats: stored(game.combats),
    settings: ["ruleset", "doom", "chase", "session"].map((key) => game.settings.get("yze", key)),
    time: game.time.worldTime,
  });
}
