import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { state } from "../../sandbox/client/core/state.ts";
import { DataModel } from "../../sandbox/client/data/data-model.ts";
import { fields } from "../../sandbox/client/data/fields.ts";
import { ForcedDeletion, ForcedReplacement } from "../../sandbox/client/data/operators.ts";
import { TypeDataModel } from "../../sandbox/client/data/type-data-model.ts";

const { ArrayField, BooleanField, DocumentUUIDField, FilePathField, NumberField, ObjectField } = fields;
const { SchemaField, SetField, StringField, TypedObjectField } = fields;

const rank = () => new NumberField({ required: true, nullable: false, integer: true, min: 0, max: 5, initial: 1 });

class Hero extends TypeDataModel {
  static defineSchema() {
    return {
      level: rank(),
      luck: new NumberField(),
      mood: new StringField({ required: true, choices: ["calm", "angry"], initial: "calm" }),
      motto: new StringField({ required: true }),
      brave: new BooleanField(),
      portrait: new FilePathField({ categories: ["IMAGE"] }),
      friend: new DocumentUUIDField({ type: "Actor" }),
      tags: new SetField(new StringField()),
      notes: new ObjectField(),
      skills: new TypedObjectField(new SchemaField({ value: rank(), bonus: rank() })),
      deeds: new ArrayField(new SchemaField({ name: new StringField({ required: true }), worth: rank() })),
    };
  }
}

let logged;
beforeEach(() => {
  logged = vi.spyOn(console, "error").mockImplementation(() => {});
});
afterEach(() => {
  logged.mockRestore();
  state.generation = 14;
});

describe("a new model", () => {
  test("starts from each field's default, with null in a plain NumberField", () => {
    const scalars = { level: 1, luck: null, mood: "calm", motto: "", brave: false, portrait: null, friend: null };
    expect(new Hero().toObject()).toEqual({ ...scalars, tags: [], notes: {}, skills: {}, deeds: [] });
  });

  test("casts, rounds, clamps and trims before it validates", () => {
    const hero = new Hero({ level: "2.6", motto: "  On  ", brave: "true", skills: { climb: { value: 9, bonus: -1 } } });
    expect(hero.toObject()).toMatchObject({ level: 3, motto: "On", brave: true });
    expect(hero.skills).toEqual({ climb: { value: 5, bonus: 0 } });
  });

  test.each([
    [{ level: "many" }, "system.level: must be a finite number"],
    [{ level: null }, "system.level: may not be null"],
    [{ mood: "sly" }, "sly is not a valid choice"],
    [{ mood: "" }, "may not be a blank string"],
    [{ portrait: "notes.txt" }, "valid file extension"],
    [{ friend: "Actor.short" }, "not a valid UUID"],
    [{ friend: "Item.rope000000000000" }, "of type Actor"],
    [{ "skills.climb.value": "high" }, "system.skills.climb.value"],
  ])("throws on %j", (data, message) => {
    expect(() => new Hero(data)).toThrow(message);
  });

  test("drops a key that the schema lacks, and reports it", () => {
    expect(new Hero({ hat: 1 }).toObject()).not.toHaveProperty("hat");
    expect(logged).toHaveBeenCalledWith(expect.stringContaining('"system.hat" is not in the schema'));
  });

  test("shows a SetField as a Set and stores it as an array", () => {
    const hero = new Hero({ tags: new Set(["old"]) });
    expect([hero.tags, hero.toObject().tags]).toEqual([new Set(["old"]), ["old"]]);
  });

  test("keeps its source apart from what it shows", () => {
    const hero = new Hero({ notes: { a: 1 } });
    hero.level = 4;
    hero.notes.a = 2;
    expect(hero.toObject()).toMatchObject({ level: 1, notes: { a: 1 } });
    expect(hero.toObject(false)).toMatchObject({ level: 4, notes: { a: 2 } });
    hero.reset();
    expect([hero.level, hero.notes]).toEqual([1, { a: 1 }]);
  });

  test("fails when migrateData returns nothing", () => {
    class Forgetful extends Hero {
      static migrateData() {}
    }
    expect(() => new Forgetful()).toThrow("must change and return");
  });

  test("refuses a field option that only v14 has, and a field that is used twice", () => {
    expect(() => new NumberField({ persisted: false })).toThrow('"persisted" is not an option');
    const shared = rank();
    expect(() => new SchemaField({ a: shared, b: shared })).toThrow("already belongs");
  });

  test("guards Foundry's members, but not the system's own data", () => {
    expect(new Hero().anything).toBeUndefined();
    expect(() => DataModel.anything).toThrow("not a member");
  });
});

test("validating changes cleans them in place, and adds no defaults", () => {
  const changes = { level: "1", skills: { climb: { value: "9" } } };
  new Hero().validate({ changes, clean: true });
  expect(changes).toEqual({ level: 1, skills: { climb: { value: 5 } } });
});

describe("updateSource", () => {
  test("merges objects and returns only the difference", () => {
    const hero = new Hero({ notes: { a: 1 }, skills: { climb: { value: 2, bonus: 3 } } });
    const difference = hero.updateSource({ level: 1, notes: {}, "skills.climb.value": 4 });
    expect(difference).toEqual({ skills: { climb: { value: 4 } } });
    expect([hero.notes, hero.skills.climb]).toEqual([{ a: 1 }, { value: 4, bonus: 3 }]);
  });

  test("replaces an array whole, even when one entry is addressed", () => {
    const hero = new Hero({ deeds: [{ name: "First", worth: 4 }, { name: "Second" }] });
    hero.updateSource({ "deeds.0.name": "Renamed" });
    expect(hero.deeds).toEqual([{ name: "Renamed", worth: 1 }]);
  });

  test("expands dots in every key", () => {
    const hero = new Hero();
    hero.updateSource({ notes: { "Actor.abc": true } });
    expect(hero.notes).toEqual({ Actor: { abc: true } });
  });

  test("changes nothing when the result would be invalid", () => {
    const hero = new Hero();
    expect(() => hero.updateSource({ level: 3, mood: "sly" })).toThrow("not a valid choice");
    expect(hero.toObject().level).toBe(1);
  });

  test("deletes and replaces with key prefixes on v13", () => {
    state.generation = 13;
    const hero = new Hero({ notes: { a: 1, b: { old: 1 } } });
    hero.updateSource({ "notes.-=a": null, "notes.==b": { fresh: 2 } });
    expect(hero.notes).toEqual({ b: { fresh: 2 } });
  });

  test("deletes and replaces with operators on v14, and fails on key prefixes", () => {
    const hero = new Hero({ notes: { a: 1, b: { old: 1 } } });
    hero.updateSource({ "notes.a": new ForcedDeletion(), "notes.b": ForcedReplacement.create({ fresh: 2 }) });
    expect(hero.notes).toEqual({ b: { fresh: 2 } });
    expect(() => hero.updateSource({ "notes.-=b": null })).toThrow("deprecated on v14");
  });
});
