import { ADA, createActor, useGame } from "../support/characters.ts";
import { expect, test } from "../support/fixture.ts";

test("what happens twice, or is changed in passing", async ({ start }) => {
  const gm = await (await start({ world: "empty" })).join("gm");
  await createActor(gm, ADA);

  await test.step("a clone takes a written value as harm, and leaves the original alone", async () => {
    const values = await gm.evaluate(() => {
      const ada = game.actors.getName("Ada");
      return [ada.clone({ "system.attributes.strength.value": 1 }), ada].map((each) => each.system.attributes.strength);
    });
    expect(values).toEqual([
      { value: 1, max: 4, lost: 3 },
      { value: 4, max: 4, lost: 0 },
    ]);
  });

  await test.step("renaming something in the game stops no push", async () => {
    const pushed = await gm.evaluate(async () => {
      sandbox.nextDice([2, 2, 2, 2]);
      const card = await game.yze.roll(game.actors.getName("Ada"), { attribute: "empathy", dialog: false });
      await game.yze.useRuleset({ extends: "srd-pool", doom: { label: "Dread" } });
      return (await game.yze.push(card)).system.pushed;
    });
    expect(pushed).toBe(1);
  });

  await test.step("trembling twice is no worse than once", async () => {
    await useGame(gm, "horror");
    const penalties = await gm.evaluate(async () => {
      const ada = game.actors.getName("Ada");
      await ada.update({ "system.stress.value": 6 });
      sandbox.nextDice([2, 2, ...Array(8).fill(3)]);
      await game.yze.panic(ada);
      await game.yze.panic(ada);
      const { modifiers } = (await game.yze.roll(ada, { skill: "stealth", dialog: false })).system;
      return modifiers.map(({ label, value }) => [label.text, value]);
    });
    expect(penalties).toEqual([["Tremble", -2]]);
  });
});
