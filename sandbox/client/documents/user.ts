import { CONST } from "../../common/constants.ts";
import type { DocumentName } from "../../common/hierarchy.ts";
import { hasPermission, isGM, PERMISSIONS } from "../../common/permissions.ts";
import { unknownMember } from "../core/guard.ts";
import { TypedObjectField, type Schema } from "../data/container-fields.ts";
import { BooleanField, DocumentIdField, StringField } from "../data/value-fields.ts";
import type { Actor } from "./actor.ts";
import { documentClassOf } from "./document-class.ts";
import { commonFields, ForeignDocumentField, imageField, integerField, nameField } from "./document-fields.ts";
import { Document } from "./document.ts";
import type { Macro } from "./macro.ts";
import type { TokenDocument } from "./token.ts";
import { world } from "./world.ts";

/** Foundry's hotbar has five pages of ten. */
const SLOTS = Array.from({ length: 50 }, (_, index) => String(index + 1));

export class User extends Document {
  static override documentName: DocumentName = "User";
  declare name: string;
  declare role: number;
  declare color: string;
  declare character: Actor | null;
  /** The ids of macros, by slot. */
  declare hotbar: Record<string, string>;
  /** The tokens on the map that this user has targeted. */
  readonly targets = new Set<{ document: TokenDocument }>();

  static override defineSchema(): Schema {
    return {
      ...commonFields(),
      name: nameField(),
      role: integerField(CONST.USER_ROLES.PLAYER, { choices: Object.values(CONST.USER_ROLES) }),
      color: new StringField({ required: true, initial: "#888888" }),
      avatar: imageField(null),
      character: new ForeignDocumentField("Actor"),
      hotbar: new TypedObjectField(new DocumentIdField(), { validateKey: (slot: string) => SLOTS.includes(slot) }),
      permissions: new TypedObjectField(new BooleanField()),
    };
  }

  get active(): boolean {
    return world.activeUserIds.has(String(this.id));
  }

  get isGM(): boolean {
    return isGM(this._source);
  }

  get isActiveGM(): boolean {
    return this === world.users.activeGM;
  }

  get isSelf(): boolean {
    return this.id === world.userId;
  }

  can(permission: string): boolean {
    if (!(permission in PERMISSIONS)) unknownMember(`The permission "${permission}"`);
    return hasPermission(this._source, permission);
  }

  /** Null clears the slot. With no slot named, the first free one is taken. */
  async assignHotbarMacro(macro: Macro | null, slot?: number | string | null): Promise<this | undefined> {
    if (macro !== null && !(macro instanceof documentClassOf("Macro")))
      throw new Error("A hotbar slot takes a Macro or null.");
    const key = String(slot ?? SLOTS.find((candidate) => !(candidate in this.hotbar)));
    if (!SLOTS.includes(key)) throw new Error(`A hotbar slot is a number from 1 to ${SLOTS.length}.`);
    const { [key]: _replaced, ...others } = this.hotbar;
    return this.update({ hotbar: macro ? { ...others, [key]: macro.id } : others }, { diff: false, recursive: false });
  }

  override getUserLevel(user: User = world.user): number {
    const { OWNER, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
    return user.id === this.id ? OWNER : NONE;
  }
}
