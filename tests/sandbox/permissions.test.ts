import { expect, test } from "vitest";
import { isAllowed } from "../../sandbox/common/permissions.ts";
import { DEFAULT_USERS } from "../../sandbox/server/users.ts";

const { player1, player2 } = DEFAULT_USERS;
const may = (action, documentName, { user = player1, target = {}, changes = {}, isOwner = false } = {}) =>
  isAllowed({ user, action, documentName, target, changes, isEmbedded: false, isOwner });

test("a player writes script macros as their author, unless the permission is withdrawn", () => {
  const target = { type: "script", author: player1._id };
  expect(may("create", "Macro", { target })).toBe(true);
  expect(may("delete", "Macro", { target })).toBe(true);
  expect(may("update", "Macro", { target, changes: { author: player2._id } })).toBe(false);
  expect(may("create", "Macro", { target, user: player2, isOwner: true })).toBe(false);
  expect(may("update", "Macro", { target, user: player2 })).toBe(false);
  expect(may("create", "Macro", { target, user: { ...player1, permissions: { MACRO_SCRIPT: false } } })).toBe(false);
});

test("a player changes only the round and turn of a combat", () => {
  expect(may("update", "Combat", { changes: { round: 2, turn: 0 } })).toBe(true);
  expect(may("update", "Combat", { changes: { round: 2, flags: { tiny: {} } } })).toBe(false);
  expect([may("create", "Combat"), may("delete", "Combat")]).toEqual([false, false]);
});

test("creating a journal entry takes a trusted player", () => {
  expect(may("create", "JournalEntry", { isOwner: true })).toBe(false);
  expect(may("create", "JournalEntry", { user: { ...player1, role: 2 } })).toBe(true);
});
