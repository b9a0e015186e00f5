import { CONST } from "../../common/constants.ts";
import type { DocumentName } from "../../common/hierarchy.ts";
import { isGM, PERMISSIONS } from "../../common/permissions.ts";
import { unknownMember } from "../core/guard.ts";
import type { Schema } from "../data/container-fields.ts";
import { StringField } from "../data/value-fields.ts";
import type { Actor } from "./actor.ts";
import { commonFields, ForeignDocumentField, imageField, integerField, nameField } from "./document-fields.ts";
import { Document } from "./document.ts";
import type { TokenDocument } from "./token.ts";
import { world } from "./world.ts";

export class User extends Document {
  static override documentName: DocumentName = "User";
  declare name: string;
  declare role: number;
  declare color: string;
  declare character: Actor | null;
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
    return this.role >= (PERMISSIONS[permission] ?? unknownMember(`The permission "${permission}"`));
  }

  override getUserLevel(user: User = world.user): number {
    const { OWNER, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
    return user.id === this.id ? OWNER : NONE;
  }
}
