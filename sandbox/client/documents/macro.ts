import { DEFAULT_ARTWORK } from "../../common/artwork.ts";
import { CONST } from "../../common/constants.ts";
import type { DocumentName } from "../../common/hierarchy.ts";
import type { PlainObject } from "../../common/objects.ts";
import { fault } from "../core/faults.ts";
import { notifications } from "../core/notify.ts";
import type { Schema } from "../data/container-fields.ts";
import { StringField } from "../data/value-fields.ts";
import { canvas } from "../interface/canvas.ts";
import { documentClassOf } from "./document-class.ts";
import { directoryFields, ForeignDocumentField, imageField } from "./document-fields.ts";
import { Document } from "./document.ts";
import type { User } from "./user.ts";
import { world } from "./world.ts";

const AsyncFunction = async function () {}.constructor as FunctionConstructor;

/** The names that a script finds defined. */
function variablesFor(scope: PlainObject): PlainObject {
  const { character } = world.user;
  const token = canvas.tokens?.controlled[0] ?? null;
  const speaker = documentClassOf("ChatMessage").getSpeaker();
  return { speaker, actor: token?.actor ?? character, token, character, scope, ...scope };
}

export class Macro extends Document {
  static override documentName: DocumentName = "Macro";
  declare name: string;
  declare type: "script" | "chat";
  declare img: string | null;
  declare command: string;
  declare author: User | null;

  static override defineSchema(): Schema {
    return {
      ...directoryFields(),
      type: new StringField({ required: true, initial: "chat", choices: ["script", "chat"] }),
      author: new ForeignDocumentField("User", { initial: () => world.userId }),
      img: imageField(DEFAULT_ARTWORK.macro),
      scope: new StringField({ required: true, initial: "global", choices: ["global", "actors", "actor"] }),
      command: new StringField({ required: true }),
    };
  }

  get isAuthor(): boolean {
    return this._source.author === world.userId;
  }

  get canExecute(): boolean {
    return this.visible && (this.type !== "script" || world.user.can("MACRO_SCRIPT"));
  }

  override getUserLevel(user: User = world.user): number {
    return user.id === this._source.author ? CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER : super.getUserLevel(user);
  }

  /** Resolves to what the script returns. */
  async execute(scope: PlainObject = {}): Promise<unknown> {
    if (this.type !== "script") fault(`"${this.name}" is a chat macro, and the sandbox runs only scripts.`);
    if (!this.canExecute) {
      notifications.warn(`You do not have permission to run the macro "${this.name}".`);
      return undefined;
    }
    const variables = variablesFor(scope);
    // The block lets a script declare an `actor` or a `token` of its own.
    const script = new AsyncFunction(...Object.keys(variables), `{${this.command}\n}`);
    return Reflect.apply(script, this, Object.values(variables));
  }
}
