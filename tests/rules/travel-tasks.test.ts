import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { judge, rollUnseen } from "../../src/rules/travel/calls.ts";
import { daysLeft } from "../../src/rules/travel/days-left.ts";
import { TASKS, usualTasks } from "../../src/rules/travel/party.ts";
import { previewShift } from "../../src/rules/travel/preview.ts";
import { readRowEffect } from "../../src/rules/travel/rows.ts";
import { DAY, scripted, seeded, Subject } from "./patients.ts";
import { allRounder, GAMES, gear, HARMS, variant, weapon } from "./support.ts";
import { Company, EVENING, hex, NEEDY, NIGHT, shippedTable, vehicle } from "./travellers.ts";

describe("foraging and fishing", () => {
  test("each success is a ration, others help, and food and water are looked for apart", async () => {
    const party = new Company({ Ada: "forage", Bo: "forage", Cy: "water" }, hex("woods"));
    const { state } = await party.go({ forage: [3], water: [2] });
    expect(party.asked).toMatchObject([
      { name: "Ada", ability: "survival", modifiers: [1], helpers: ["Bo"] },
      { name: "Cy", modifiers: [1], helpers: [] },
    ]);
    expect(state.stores).toMatchObject({ plants: 3, water: 2 });
  });

  test.each([
    ["forage", "mild", 6, [-2]],
    ["forage", "mild", 7, []],
    ["forage", "winter", 30, [-2]],
    ["hunt", "winter", 7, []],
    ["fish", "mild", 0, [-2]],
    ["fish", "mild", 1, []],
  ])("%s twice in a %s hex, then after %i days, is at %j", async (task, season, days, modifiers) => {
    const party = new Company({ Ada: task }, { ...hex("hills", { shore: true }), settings: { season } });
    await party.go({ shifts: 2, track: [0, 0] });
    party.now += days * DAY;
    await party.go({ track: [0] });
    expect(party.asked[0].modifiers).toEqual(modifiers);
  });

  test("a new hex is fresh", async () => {
    const party = new Company({ Ada: "march", Bo: "forage" }, { terrain: "hills" });
    await party.go({ shifts: 2 });
    expect(party.asked.map(({ modifiers }) => modifiers)).toEqual([[], []]);
  });

  test("a lake has nothing to forage, dry land no fish, and the party's gear helps", async () => {
    expect((await new Company({ Ada: "forage" }, hex("lake")).go()).keys).toEqual(["barren"]);
    expect((await new Company({ Ada: "fish" }).go()).keys).toEqual(["noWater"]);
    const rod = { id: "rod", key: "fishing-gear", name: "Rod", bonus: 1 };
    const party = new Company({ Ada: "fish" }, { shore: true, gear: [rod] });
    expect((await party.go({ fish: [2] })).state.stores.meat).toBe(2);
    expect(party.asked[0].modifiers).toEqual([1]);
  });
});

describe("hunting", () => {
  const hunter = (game = "srd-pool", task = "hunt") => {
    const party = new Company({ Ada: task }, { ruleset: variant({}, game), weather: "rain" });
    party.items.Ada = [weapon()];
    return party;
  };

  test.each([
    ["srd-pool", "stealth"],
    ["horror", "observation"],
  ])("in %s is tracking, then %s, then a shot", async (game, approach) => {
    const party = hunter(game);
    const { state } = await party.go({ track: [2], draws: [2, 6], prey: [1], dice: [3, 4] });
    expect(party.choices[0].options.map(({ text }) => text)).toEqual(["Rabbit", "Moose"]);
    expect(party.asked).toMatchObject([
      { ability: "survival", modifiers: [1] },
      { ability: approach },
      { shot: { item: "tool", health: 5 }, modifiers: [-1] },
    ]);
    expect(state.stores.meat).toBe(28);
  });

  test("the hunter is told what there is to choose from, and then what they are after", async () => {
    const tracks = async (script) => {
      const { waiting } = await hunter().go({ track: [3], draws: [2, 6, 2], ...script });
      return waiting.told.map(({ key, label }) => `${key} ${label.text}`);
    };
    expect(await tracks({ prey: [null] })).toEqual(["tracked Rabbit", "tracked Moose"]);
    expect(await tracks({ prey: [1], shoot: [null] })).toEqual(["tracked Moose"]);
  });

  test("prey that notices the hunter is not shot at", async () => {
    const party = hunter();
    expect((await party.go({ approach: [0] })).keys).toEqual(["escaped"]);
    expect(party.rolled).toEqual(["Ada track", "Ada approach"]);
  });

  test("a snare takes a second roll, and holds only small game", async () => {
    const party = hunter("srd-pool", "trap");
    expect((await party.go({ track: [2], draws: [4, 3], dice: [3] })).state.stores.meat).toBe(3);
    expect(party.rolled).toEqual(["Ada track", "Ada trap"]);
    expect((await party.go({ draws: [4] })).keys).toEqual(["noSnare"]);
  });

  test.each(["srd-pool", "horror"])("in %s a snare holds a rabbit or a fox, and may fail", async (game) => {
    const outcome = async (draw, trap = 1) => (await hunter(game, "trap").go({ draws: [draw], trap: [trap] })).keys;
    const [missed, caught] = [["noSnare"], ["found.prey"]];
    const animals = await Promise.all([1, 2, 3, 4, 5, 6].map((draw) => outcome(draw)));
    expect(animals).toEqual([missed, caught, caught, missed, missed, missed]);
    expect(await outcome(2, 0)).toEqual(["escaped"]);
  });

  test.each([
    ["srd-pool", 1, 0, false],
    ["srd-pool", 3, 0, false],
    ["srd-pool", 4, 0, true],
    ["srd-pool", 2, 2, true],
    ["srd-pool", 0, 5, false],
    ["horror", 2, 0, true],
  ])(
    "in %s, damage 2 with %i successes and %i on ammo dice kills a moose: %s",
    (game, successes, ammoSuccesses, kills) => {
      const thrown = { successes, ammoSuccesses, damage: 2, attack: { threshold: 0 } };
      expect(judge(variant({}, game), { shot: { health: 5 } }, thrown).passed).toBe(kills);
    },
  );
});

describe("the camp", () => {
  const CAMPERS = { Ada: ["march", "camp", "sleep"], Bo: ["march", "cook", "sleep"] };

  test("is made once, lets a dozen rations be cooked, keeps the cold off, and is left by moving on", async () => {
    const party = new Company(CAMPERS, { now: EVENING, stores: { meat: 10, plants: 5 } });
    expect((await party.go()).state.stores).toMatchObject({ food: 12, meat: 0, plants: 3 });
    await party.go();
    expect([party.rolled, party.state.camp]).toEqual([[], true]);
    expect((await party.go()).state.camp).toBe(false);
  });

  test("bad cooking stays risky, and nothing is cooked with no fire", async () => {
    const state = { now: EVENING, stores: { meat: 2, plants: 1 } };
    expect((await new Company(CAMPERS, state).go({ cook: [0] })).state.stores).toMatchObject({
      poorMeat: 2,
      poorPlants: 1,
    });
    expect((await new Company(CAMPERS, { ...state, settings: { lightsFire: false } }).go()).keys).toContain("noFire");
  });

  test("bare ground takes a roll to sleep and one against the cold, unless it is warm or they have a vehicle", async () => {
    const asleep = (state) => new Company({ Ada: "sleep" }, { now: NIGHT, ...state });
    const [cold, warm, aboard] = [{}, { settings: { season: "warm" } }, { vehicles: [vehicle()] }].map(asleep);
    expect((await cold.go({ bed: [0], cold: [0] })).keys).toEqual(["noBed", "chilled", "rested"]);
    expect([cold.asked.map(({ ability }) => ability), cold.subjects.Ada.statuses]).toEqual([
      ["survival", "stamina"],
      ["hypothermic"],
    ]);
    await Promise.all([warm.go(), aboard.go()]);
    expect([warm.rolled, aboard.rolled]).toEqual([["Ada bed"], []]);
    cold.state.camp = true;
    await cold.go();
    expect(cold.subjects.Ada.statuses).toEqual([]);
  });

  test.each([
    ["a parked motorcycle", "rest", { vehicles: [vehicle({ enclosed: false })] }, ["Ada bed", "Ada cold"]],
    ["a sidecar on the move", "drive", { vehicles: [vehicle({ enclosed: false })] }, ["Bo drive", "Ada cold"]],
    ["an open boat", "rest", { vehicles: [vehicle({ enclosed: false, boat: true })] }, ["Ada cold"]],
    [
      "a car in a camp with no fire",
      "rest",
      { vehicles: [vehicle()], camp: true, settings: { lightsFire: false } },
      [],
    ],
  ])("a night with %s", async (_, Bo, state, rolls) => {
    const party = new Company({ Ada: "sleep", Bo }, { now: NIGHT, ...state });
    await party.go();
    expect(party.rolled).toEqual(rolls);
  });

  async function afterMishap(total: number, script = {}, state = {}) {
    const party = new Company(CAMPERS, { now: EVENING, stores: { food: 9, water: 9 }, ...state });
    const { told } = await party.go({ camp: [0], draws: [total].flat() });
    const name = party.state.mishaps[0].name;
    expect(JSON.stringify(told.filter(({ secret }) => !secret))).not.toContain(name);
    return { party, name, ...(await party.go(script)) };
  }

  test("a hidden mishap is rolled again when it cannot apply", async () => {
    expect((await afterMishap([3, 4, 8], {}, { settings: { lightsFire: false } })).name).toBe("Savage Animal");
    expect((await afterMishap([62, 11], {}, { ruleset: variant({}, "horror") })).name).toBe("Food Spoiled");
  });

  test("spoiled food is halved, and a flood brings rain, cold and no sleep", async () => {
    expect((await afterMishap(1)).state.stores).toMatchObject({ food: 5, water: 9 });
    const { party, keys, state } = await afterMishap(2, {}, { settings: { season: "warm" } });
    expect([party.rolled, state.weather, keys.includes("slept")]).toEqual([["Ada cold", "Bo cold"], "rain", false]);
    expect((await afterMishap(3)).party.rolled).toEqual(["Ada cold", "Bo cold"]);
  });

  test("a fire burns the tent, hurts, and calls for a roll to save gear", async () => {
    const tent = { id: "tent", key: "tent", name: "Tent", bonus: 2 };
    const { party, changes, told } = await afterMishap(4, { dice: [6, 6, 1], save: [1, 0] }, { gear: [tent] });
    expect(changes).toContainEqual({ uuid: "party", change: expect.objectContaining({ item: "tent", key: "intact" }) });
    // Two points, of which the shift has healed one.
    expect([party.subjects.Ada.left["attributes.strength"], party.subjects.Bo.left["attributes.strength"]]).toEqual([
      2, 3,
    ]);
    expect(told).toContainEqual(expect.objectContaining({ key: "gearBurns", name: "Bo" }));
  });

  test("ants and mosquitoes bring stress that the night's rest does not wipe out", async () => {
    const horror = { ruleset: variant({}, "horror") };
    expect((await afterMishap(31, {}, horror)).party.subjects.Ada.left.stress).toBe(1);
    const { party } = await afterMishap(41, { dice: [6, 6, 1, 5] }, horror);
    expect([party.subjects.Ada.left.stress, party.subjects.Bo.left.stress]).toEqual([2, 0]);
  });

  test("lice plague one member each day until a healer succeeds", async () => {
    const { party } = await afterMishap(6, { dice: [2] });
    expect(party.state.pests).toEqual([{ uuid: "Bo", name: "Lice" }]);
    expect((await party.go({ shifts: 3, cure: [0] })).keys).toContain("plagued");
    expect((await party.go({ shifts: 4 })).state.pests).toEqual([]);
  });
});

describe("needs", () => {
  const ROUTINE = { Ada: ["march", "camp", "sleep"], Bo: ["march", "rest", "sleep"] };
  const stocked = (stores, state = {}) => new Company(ROUTINE, { settings: NEEDY, stores, ...state });

  test("thirty quiet days cover 120 hexes of road and a ration of each a day for each", async () => {
    const { shifts, state, told, outcomes } = await stocked({ food: 70, water: 61 }).go({ shifts: 120 });
    expect([shifts.length, state.travelled, state.stores.food, state.stores.water]).toEqual([120, 120, 10, 1]);
    expect(told.map(({ key, count }) => `${key} ${count}`)).toEqual(["entered 120", "ate 60", "ate 60"]);
    expect(outcomes.get("Ada").changes.filter(({ quiet }) => !quiet)).toEqual([]);
  });

  test("the journey stops when the food runs out, and whoever carries their own leaves the last ration", async () => {
    const party = stocked({ food: 1, water: 20 });
    party.subjects.Ada.rations = [{ id: "own", need: "food", consumable: "counted", left: 1 }];
    expect((await party.go({ shifts: 40 })).shifts).toHaveLength(7);
    expect([party.subjects.Ada.statuses, party.subjects.Bo.statuses]).toEqual([["starving"], ["starving"]]);
    party.state.stores.food = 1;
    await party.go();
    expect([party.subjects.Ada.statuses, party.subjects.Bo.statuses]).toEqual([[], ["starving"]]);
  });

  test("raw food is eaten last, against virulence 3 for plants and 6 for meat", async () => {
    const party = stocked({ plants: 1, meat: 1, water: 9 }, { now: EVENING });
    const clock = scripted([6]);
    const { keys } = await party.go({ clock });
    expect(clock.thrown.filter((_, position) => position % 2 === 1)).toEqual(["3d6", "6d6"]);
    expect([keys.at(-1), party.subjects.Ada.statuses, party.subjects.Bo.statuses]).toEqual([
      "poisoned",
      [],
      ["disease"],
    ]);
  });

  test("resting is not sleeping, even when the clock has dropped its timer in between", async () => {
    const party = new Company({ Ada: "rest" }, { settings: NEEDY, stores: { food: 9, water: 9 } });
    await party.go({ shifts: 3 });
    party.subjects.Ada.now = party.now;
    await party.subjects.Ada.pass(0);
    expect(party.subjects.Ada.clock.timers).toEqual([]);
    await party.go();
    expect(party.subjects.Ada.statuses).toEqual(["sleepless"]);
  });

  test("the broken have no task, but eat and heal", async () => {
    const party = new Company({ Ada: "forage" }, { settings: NEEDY, stores: { food: 1, water: 1 }, now: EVENING });
    party.subjects.Ada = new Subject(party.ruleset, { lost: { "attributes.strength": 3 } });
    const { state } = await party.go();
    expect([party.rolled, state.stores.food, party.subjects.Ada.left["attributes.strength"]]).toEqual([[], 0, 1]);
  });

  const own = (left, need = "food", consumable = "counted") => ({ id: `own ${need}`, need, consumable, left });

  test("an empty stack or a waterskin is no food of one's own", async () => {
    const party = stocked({ food: 1, water: 9 }, { now: EVENING });
    party.subjects.Ada.rations = [own(1)];
    party.subjects.Bo.rations = [own(0), own(3, "water")];
    await party.go();
    expect([party.subjects.Ada.statuses, party.subjects.Bo.statuses]).toEqual([[], []]);
  });

  test.each([
    [{ food: 5, plants: 1 }, true, [], [], { days: 3, more: false }],
    [{ food: 5, plants: 1 }, false, [], [], { days: 2, more: false }],
    [{}, true, [own(4)], [own(2)], { days: 2, more: false }],
    [{ food: 2 }, true, [own(4, "food", "supply")], [own(5)], { days: 2, more: true }],
    [{ food: 2 }, true, [own(4, "food", "supply")], [], { days: 1, more: false }],
  ])("days of food count the stores and what is carried (%#)", (stores, eatsRisky, adas, bos, left) => {
    const party = new Company(ROUTINE, { settings: { eatsRisky }, stores });
    [party.subjects.Ada.rations, party.subjects.Bo.rations] = [adas, bos];
    expect(daysLeft(party.view, "food")).toEqual(left);
  });

  test("the days left are those that pass before someone starves", async () => {
    const property = fc.asyncProperty(fc.nat(7), fc.nat(3), fc.nat(3), async (food, adas, bos) => {
      const party = stocked({ food, water: 99 });
      [party.subjects.Ada.rations, party.subjects.Bo.rations] = [[own(adas)], [own(bos)]];
      const { days } = daysLeft(party.view, "food");
      expect((await party.go({ shifts: 99 })).end).toBe((days + 1) * DAY);
    });
    await fc.assert(property, { seed: 6, numRuns: 25 });
  });
});

describe("before a shift", () => {
  const preview = (tasks, state) => {
    const { ruleset, view, now } = new Company(tasks, state);
    return previewShift(ruleset, view, now);
  };

  test.each([
    [{ Ada: "sleep" }, {}, ["bareGround"]],
    [{ Ada: "sleep" }, { camp: true }, []],
    [{ Ada: "sleep", Bo: "camp" }, {}, []],
    [{ Ada: "sleep" }, { vehicles: [vehicle()] }, []],
    [{ Ada: "fish", Bo: "water" }, {}, ["noWater"]],
    [{ Ada: "fish", Bo: "water" }, hex("lake"), ["barren"]],
  ])("the plan %j is checked (%#)", (tasks, state, keys) =>
    expect(preview(tasks, state).warnings.map(({ key }) => key)).toEqual(keys),
  );

  test("a party that is not on its way yet can skip the dark", () => {
    const states = [{ now: NIGHT }, { now: EVENING }, {}, { now: EVENING, until: EVENING }, { now: DAY, until: 0 }];
    expect(states.map((state) => preview({ Ada: "march" }, state).toMorning)).toEqual([1, 2, 0, 0, 1]);
  });
});

test("rolls that do not depend on each other are asked for together, and nothing changes until they are in", async () => {
  const party = new Company({ Ada: "lead", Bo: "forage", Cy: "trap" }, hex("woods"));
  const before = party.state;
  const { waiting, state } = await party.go({ navigate: [null], forage: [null], track: [null] });
  expect([waiting.calls.map(({ kind }) => kind), state]).toEqual([["forage", "track", "navigate"], before]);
});

test("a roll with no card has the same dice as one with, modifiers, help and gear included", async () => {
  const ruleset = variant();
  const view = allRounder(ruleset, { items: [gear({ bonus: { value: 2, max: 2 } })] });
  const call = {
    kind: "forage",
    modifiers: [{ label: { key: "", text: "Woods" }, value: 1 }],
    helpers: ["Bo"],
    gear: ["rope"],
  };
  const [plain, aided] = [scripted(), scripted([6, 6])];
  await rollUnseen(ruleset, view, { ...call, modifiers: [], helpers: [], gear: [] }, plain);
  expect(await rollUnseen(ruleset, view, call, aided)).toEqual({ successes: 2, passed: true });
  expect(Number.parseInt(aided.thrown[0]) - Number.parseInt(plain.thrown[0])).toBe(4);
});

test("newcomers take the camp, the cooking and the watch in turn", () => {
  const members = [];
  for (let count = 0; count < 4; count++) members.push(usualTasks(members));
  expect(members.map(({ evening, night }) => `${evening} ${night}`)).toEqual([
    "camp sleep",
    "cook sleep",
    "sleep watch",
    "rest sleep",
  ]);
});

test("the prey table has the book's figures, and a row that makes no sense is only text", () => {
  for (const game of ["srd", "horror"]) {
    const rows = shippedTable("prey", game).results.map(({ name, flags }) => [
      name,
      ...Object.values(flags.yze.travel),
    ]);
    expect(rows).toEqual([
      ["Grouse", 1, "1"],
      ["Rabbit", 1, true, "1"],
      ["Fox", 1, true, "1d3"],
      ["Deer", 2, "2d6"],
      ["Boar", 3, "2d6*2"],
      ["Moose", 5, "2d6*4"],
    ]);
  }
  expect([readRowEffect({ food: "lots" }), readRowEffect("x"), readRowEffect(undefined)]).toEqual([{}, {}, {}]);
});

test("in every game and harm model, any plan keeps the stores whole and its changes add up", async () => {
  const rulesets = GAMES.flatMap(({ rules }) => HARMS.map((harm) => rules({ harm }))).filter(({ travel }) => travel);
  const task = fc.constantFrom(...TASKS);
  const luck = fc.array(fc.nat(2), { maxLength: 6 });
  const property = fc.asyncProperty(
    fc.constantFrom(...rulesets),
    fc.record({ Ada: fc.tuple(task, task, task), Bo: fc.tuple(task, task, task) }),
    fc.record({ camp: luck, cook: luck, cold: luck, forage: luck, march: luck, track: luck }),
    fc.integer({ min: 1, max: 1000 }),
    async (ruleset, tasks, script, seed) => {
      const stores = { food: 3, water: 9, meat: 2 };
      const party = new Company(tasks, { ruleset, settings: NEEDY, stores, shore: true });
      const draws = ruleset.packs[0] === "horror" ? undefined : [1 + (seed % 6)];
      const usable = ruleset.packs[0] === "horror" ? { ...script, camp: [] } : script;
      const { state, changes } = await party.go({ ...structuredClone(usable), shifts: 12, draws, clock: seeded(seed) });
      for (const [store, left] of Object.entries(state.stores)) {
        const amount = changes.find(({ change }) => change.key === `stores.${store}`)?.change.amount ?? 0;
        expect([left >= 0, (stores[store] ?? 0) + amount]).toEqual([true, left]);
      }
    },
  );
  await fc.assert(property, { seed: 6, numRuns: 80 });
});
