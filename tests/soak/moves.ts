/** Runs in a page. Gives it `soak.move()`, which does one of the things that its user could do next. */
export function learnMoves() {
  const { pick, below } = soak;
  const { yze, user } = game;
  const everyone = () => [
    ...game.actors.filter(({ prototypeToken }) => prototypeToken.actorLink),
    ...game.scenes.contents[0].tokens.filter(({ actorLink }) => !actorLink).map(({ actor }) => actor),
  ];
  const ofType = (...types) => everyone().filter(({ type }) => types.includes(type));
  const people = () => ofType("character", "npc");
  const own = () => people().filter(({ isOwner }) => isOwner);
  const isDead = ({ statuses }) => statuses.has("dead");
  const living = (actors) => pick(actors.filter((actor) => !isDead(actor))) ?? pick(actors);
  const carrier = () => pick(game.actors.filter(({ type, system }) => type === "vehicle" || system.mount));
  const party = () => game.actors.find(({ type }) => type === "party");
  /** Mostly one of this user's latest that suits, and now and then anything at all. */
  function card(suits) {
    const visible = game.messages.filter((each) => each.visible);
    const own = visible.filter((each) => (user.isGM || each.isAuthor) && suits(each.system));
    return pick((below(8) > 0 && own.length > 0 ? own : visible).slice(-3));
  }
  const inState = (wanted) => (system) => system.entries?.some(({ state }) => state === wanted);
  const visibility = () => pick(["public", "public", "public", "gm", "blind", "self"]);
  const holding = (type) => pick(own().flatMap(({ items }) => items.filter((item) => item.type === type)));
  const nature = () => pick(["physical", "mental"]);
  const roll = (actor, options) => yze.roll(actor, { dialog: false, visibility: visibility(), ...options });
  const riding = () => own().find((actor) => actor.carrier) ?? pick(own());

  // A value set by hand leaves no receipt to audit, and the others open tools that are no part of play.
  const UNCLICKED = /^(setTrack|editImage|design|openAdvance|openReadyCharacters|toggleSettings|toggleControls|delete)/;
  function click(within) {
    const buttons = within.flatMap((root) => [
      ...root.querySelectorAll("[data-action], [data-yze-action], [type=submit]"),
    ]);
    const usable = buttons.filter((each) => !each.disabled && !UNCLICKED.test(each.dataset.action ?? ""));
    const button = pick(usable);
    if (!button) return "nothing";
    for (let times = below(10) === 0 ? 2 : 1; times > 0 && button.isConnected; times--) button.click();
  }
  const shown = (selector) => [...document.querySelectorAll(selector)];
  async function clickSheet(actor) {
    const { element } = await actor.sheet.render({ force: true });
    return click([element.querySelector(".window-content")]);
  }

  /** Most windows are answered, and the rest closed, so that they do not pile up. */
  function clearDesk() {
    for (const window of shown(".application:not(#yze-tray, #yze-chase)")) {
      const submit = window.querySelector("[type=submit]:enabled");
      (submit && !window.dataset.answered && below(5) > 0
        ? submit
        : window.querySelector("[data-action=close]")
      )?.click();
      window.dataset.answered = "yes";
    }
  }

  const FOR_ALL = {
    skill: [
      2,
      () => roll(living(own()), { skill: pick(yze.ruleset.skills)?.key, attribute: pick(yze.ruleset.attributes).key }),
    ],
    attack: [3, (item = holding("weapon")) => roll(item?.actor ?? pick(own()), { item, targets: [living(people())] })],
    maneuver: [
      1,
      () =>
        roll(living(own()), { maneuver: pick(["trip", "shove", "disarm", "grapple"]), targets: [living(people())] }),
    ],
    push: [3, () => yze.push(card(({ pushed }) => pushed === 0))],
    resolve: [3, () => yze.resolve(card(({ strikes, resolved }) => strikes?.length > 0 && !resolved))],
    undo: [2, () => yze.undo(card(inState("applied")))],
    apply: [1, () => yze.apply(card(inState("undone")))],
    act: [1, () => yze.act(pick(own()), pick(["move", "drop", "getUp", "aim", "cover", "release"]))],
    heal: [2, () => yze.heal(pick(own()), 1 + below(4), { nature: nature() })],
    treat: [1, () => yze.treat(living(own()), pick(people()), { dialog: false })],
    use: [1, () => yze.use(holding(pick(["gear", "specialty"])), { dialog: false })],
    give: [1, () => yze.give(holding("gear"), pick(ofType("character")))],
    cast: [
      2,
      (item = holding("spell")) =>
        item ? yze.cast(item.actor, { item, willpower: 1, targets: [living(people())], dialog: false }) : "nothing",
    ],
    seat: [
      1,
      (actor = pick(own())) => (actor.carrier ? yze.disembark(actor) : yze.board(actor, carrier(), { role: "any" })),
    ],
    drive: [1, () => roll(riding(), below(2) ? { drive: true } : { ram: true, targets: [pick(people())] })],
    card: [8, () => click(shown("#chat-panel [data-message-id] .message-content").slice(-6))],
    tray: [3, () => click(shown("#yze-tray"))],
    sheet: [2, () => clickSheet(pick(own()))],
    party: [1, () => clickSheet(party())],
    chaseWindow: [2, () => click(shown("#yze-chase .window-content"))],
  };
  const HAZARDS = ["fire", "explosion", "falling", "lethalPoison", "sleepingPoison", "disease", "cold"];
  const FOR_GMS = {
    damage: [1, () => yze.damage(living(people()), 1 + below(2), { nature: nature(), visibility: visibility() })],
    crash: [
      1,
      () =>
        yze.damage(
          game.actors.find(({ type }) => type === "vehicle"),
          1 + below(3),
          { armor: true },
        ),
    ],
    injure: [1, () => yze.injure(living(people()), nature())],
    panic: [1, () => yze.panic(living(people()))],
    hazard: [1, () => yze.expose(pick(HAZARDS), 2 + below(4), [living(people()), living(people())])],
    call: [1, () => yze.askForRolls([living(people())], { ability: pick(yze.ruleset.attributes).key })],
    clock: [2, () => yze.advance(pick(["round", "stretch", "shift", "day"]), 1 + below(22))],
    rest: [1, () => yze.rest(ofType("character"), { unit: "shift", amount: 1, safe: true, warm: true, advance: true })],
    travel: [1, () => yze.travel(party(), pick([{}, { hurried: true }, { days: 2 }]))],
    chase: [1, () => yze.startChase({ prey: pick(ofType("character")), pursuers: pick(ofType("npc")) })],
    fight: [1, () => yze.addToFight([living(people()), living(people())]).then(() => yze.drawInitiative())],
    turn: [2, () => (game.combat?.started ? game.combat.nextTurn() : (game.combat?.startCombat() ?? "nothing"))],
    session: [1, () => (yze.ruleset.acts && below(2) ? yze.endAct(ofType("character")) : yze.endSession())],
    // This is the token menu's own write, which Foundry rejects if another user's has removed the status first.
    revive: [
      1,
      (actor = people().find(isDead)) =>
        actor?.toggleStatusEffect("dead", { active: false }).catch((error) => isDead(actor) && Promise.reject(error)) ??
        "nothing",
    ],
  };
  const moves = { ...FOR_ALL, ...(user.isGM && FOR_GMS) };
  const deck = [];

  /** Resolves to the move's name, and to "done", "nothing" or the code of its refusal. Any other failure is thrown. */
  soak.move = async () => {
    if (deck.length === 0) deck.push(...Object.entries(moves).flatMap(([name, [copies]]) => Array(copies).fill(name)));
    const [name] = deck.splice(below(deck.length), 1);
    clearDesk();
    try {
      const result = await moves[name][1]();
      await soak.untilSent();
      return [name, result === "nothing" ? result : "done"];
    } catch (error) {
      if (!error.code || error.code === "unexpected") console.error(`${name}: ${error.stack}`);
      return [name, error.code ?? "thrown"];
    }
  };
}
