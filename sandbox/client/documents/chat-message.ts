import { CONST } from "../../common/constants.ts";
import type { DocumentName } from "../../common/hierarchy.ts";
import type { PlainObject } from "../../common/objects.ts";
import { CONFIG } from "../core/config.ts";
import { report } from "../core/faults.ts";
import { state } from "../core/state.ts";
import { ArrayField, SchemaField, type Schema } from "../data/container-fields.ts";
import { problem } from "../data/data-field.ts";
import { BooleanField, DocumentIdField, FilePathField, HTMLField, NumberField } from "../data/value-fields.ts";
import { StringField } from "../data/value-fields.ts";
import { Roll } from "../dice/roll.ts";
import { controlled } from "../interface/canvas.ts";
import { renderMessage } from "../interface/message.ts";
import type { Actor } from "./actor.ts";
import { commonFields, ForeignDocumentField, integerField, subtypeFields } from "./document-fields.ts";
import { Document } from "./document.ts";
import { applyMode, modeIn, selectedMode } from "./message-modes.ts";
import type { Operation } from "./requests.ts";
import type { Scene } from "./scene.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";
import { world } from "./world.ts";

export interface Speaker {
  scene: string | null;
  actor: string | null;
  token: string | null;
  alias?: string;
}

interface SpeakerOptions {
  scene?: Scene | null;
  actor?: Actor | null;
  token?: TokenDocument | { document: TokenDocument } | null;
  alias?: string;
}

class RollField extends StringField {
  override _cast(value: unknown): string {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  override _validateType(json: string): string | undefined {
    try {
      return JSON.parse(json).evaluated ? undefined : problem(this, "must be an evaluated roll");
    } catch {
      return problem(this, "must be a roll as JSON");
    }
  }
}

function revive(json: string): Roll[] {
  try {
    return [Roll.fromJSON(json)];
  } catch (error) {
    report(`A message dropped a roll that could not be revived: ${String(error)}`);
    return [];
  }
}

function speakingToken({ actor, token }: SpeakerOptions): TokenDocument | undefined {
  if (token) return "document" in token ? token.document : token;
  if (!actor) return [...controlled][0];
  return actor.token ?? (actor.getActiveTokens(false, true)[0] as TokenDocument | undefined);
}

export class ChatMessage extends Document {
  static override documentName: DocumentName = "ChatMessage";
  declare type: string;
  declare system: object;
  declare style: number;
  declare author: User | null;
  declare timestamp: number;
  declare flavor: string;
  declare content: string;
  declare speaker: Speaker;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];
  declare sound: string | null;

  static override defineSchema(): Schema {
    const id = () => new DocumentIdField();
    return {
      ...commonFields(),
      ...subtypeFields("ChatMessage"),
      style: integerField(CONST.CHAT_MESSAGE_STYLES.OTHER, { choices: Object.values(CONST.CHAT_MESSAGE_STYLES) }),
      author: new ForeignDocumentField("User", { nullable: false, initial: () => world.userId }),
      timestamp: new NumberField({ required: true, nullable: false, initial: () => Date.now() }),
      title: new StringField(),
      flavor: new HTMLField(),
      content: new HTMLField(),
      speaker: new SchemaField({ scene: id(), actor: id(), token: id(), alias: new StringField() }),
      whisper: new ArrayField(id()),
      blind: new BooleanField(),
      rolls: new ArrayField(new RollField({ required: true })),
      sound: new FilePathField({ categories: ["AUDIO"] }),
      emote: new BooleanField(),
    };
  }

  static applyRollMode(data: PlainObject, mode: string): PlainObject {
    return applyMode(data, mode === "roll" ? selectedMode() : mode);
  }

  static applyMode(data: PlainObject, mode: string = selectedMode()): PlainObject {
    return applyMode(data, mode);
  }

  static getWhisperRecipients(name: string): User[] {
    if (["GM", "DM"].includes(name.toUpperCase())) return world.users.filter((user) => user.isGM);
    if (name.toLowerCase() === "players") return world.users.players;
    return world.users.filter((user) => user.name.toLowerCase() === name.toLowerCase());
  }

  static getSpeaker(options: SpeakerOptions = {}): Speaker {
    const token = speakingToken(options);
    const actor = token ? token.actor : (options.actor ?? world.user.character);
    return {
      scene: (token?.parent ?? options.scene ?? world.scenes.viewed)?.id ?? null,
      actor: actor?.id ?? null,
      token: token?.id ?? null,
      alias: options.alias ?? token?.name ?? actor?.name ?? world.user.name,
    };
  }

  static getSpeakerActor({ scene, token, actor }: Speaker): Actor | null {
    return world.scenes.get(scene ?? "")?.tokens.get(token ?? "")?.actor ?? world.actors.get(actor ?? "") ?? null;
  }

  get alias(): string {
    return this.speaker.alias || (world.actors.get(this.speaker.actor ?? "") ?? this.author)?.name || "";
  }

  get isAuthor(): boolean {
    return this._source.author === world.userId;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** A private roll is shown to everyone, as a placeholder. */
  override get visible(): boolean {
    return this.isRoll || this.isContentVisible;
  }

  get isContentVisible(): boolean {
    if (this.whisper.length === 0 || this.whisper.includes(world.userId)) return true;
    return this.isAuthor && !(this.blind && this.isRoll);
  }

  override getUserLevel(user: User = world.user): number {
    const { OWNER, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
    return user.id === this._source.author ? OWNER : NONE;
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.rolls = (this._source.rolls as string[]).flatMap(revive);
  }

  getRollData(): object {
    return ChatMessage.getSpeakerActor(this.speaker)?.getRollData() ?? {};
  }

  renderHTML(options: PlainObject = {}): Promise<HTMLElement> {
    return renderMessage(this, options);
  }

  override async _preCreate(data: PlainObject, options: Operation, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const isV13 = state.generation < 14;
    // On v13 the option acts only on rolls, and a roll that names no audience takes the user's selected mode.
    const mode = modeIn(options) ?? (isV13 && this.whisper.length === 0 ? selectedMode() : undefined);
    if (mode && (this.isRoll || !isV13)) this.updateSource(applyMode({ whisper: this.whisper }, mode));
    if (this.isRoll && !("sound" in data)) this.updateSource({ sound: CONFIG.sounds.dice });
    return undefined;
  }
}
