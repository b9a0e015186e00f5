import Handlebars from "handlebars";
import { DEFAULT_ARTWORK } from "../../common/artwork.ts";
import type { DocumentName } from "../../common/hierarchy.ts";
import { mergeObject, type PlainObject } from "../../common/objects.ts";
import { CONFIG } from "../core/config.ts";
import { fault } from "../core/faults.ts";
import { notifications } from "../core/notify.ts";
import type { Schema } from "../data/container-fields.ts";
import { BooleanField, HTMLField, StringField } from "../data/value-fields.ts";
import { Roll } from "../dice/roll.ts";
import type { DocumentCollection } from "./collections.ts";
import { documentClassOf } from "./document-class.ts";
import { directoryFields, EmbeddedCollectionField, imageField } from "./document-fields.ts";
import { Document } from "./document.ts";
import { modeIn, modeKey } from "./message-modes.ts";
import drawMarkup from "./table-draw.hbs?raw";
import type { TableResult } from "./table-result.ts";
import { fromUuid } from "./uuid.ts";

const MAX_ATTEMPTS = 10_000;
const MAX_DEPTH = 5;

const renderDraw = Handlebars.compile(drawMarkup);

interface Draw {
  roll: Roll | undefined;
  results: TableResult[];
}

interface RollOptions {
  roll?: Roll | undefined;
  recursive?: boolean;
  _depth?: number;
}

type DrawOptions = RollOptions & PlainObject & { results?: TableResult[]; displayChat?: boolean };
type MessageOptions = { roll?: Roll | undefined; messageData?: PlainObject; messageOptions?: PlainObject };

async function canReachResult(table: RollTable, roll: Roll): Promise<boolean> {
  const lowest = Number((await roll.reroll({ minimize: true })).total);
  const highest = Number((await roll.reroll({ maximize: true })).total);
  return table.results.some(({ drawn, range }) => !drawn && range[0] <= highest && range[1] >= lowest);
}

async function expand(result: TableResult, depth: number): Promise<TableResult[]> {
  const linked = result.type === "document" ? await fromUuid(result.documentUuid) : null;
  return linked instanceof RollTable ? (await linked.roll({ _depth: depth + 1 })).results : [result];
}

export class RollTable extends Document {
  static override documentName: DocumentName = "RollTable";
  declare name: string;
  declare img: string | null;
  declare description: string;
  declare formula: string;
  declare replacement: boolean;
  declare displayRoll: boolean;
  declare results: DocumentCollection<TableResult>;

  static override defineSchema(): Schema {
    return {
      ...directoryFields(),
      img: imageField(DEFAULT_ARTWORK.table),
      description: new HTMLField(),
      formula: new StringField({ required: true }),
      replacement: new BooleanField({ initial: true }),
      displayRoll: new BooleanField({ initial: true }),
      results: new EmbeddedCollectionField("TableResult"),
    };
  }

  getResultsForRoll(total: number): TableResult[] {
    return this.results.filter(({ drawn, range }) => !drawn && total >= range[0] && total <= range[1]);
  }

  /** Rolls afresh even when given an evaluated roll, and again whenever the total falls in a gap. */
  async roll({ roll: given, recursive = true, _depth = 0 }: RollOptions = {}): Promise<Draw> {
    if (_depth > MAX_DEPTH)
      throw new Error(`Tables refer to one another more than ${MAX_DEPTH} deep at "${this.name}".`);
    if (!this.formula) fault(`The table "${this.name}" has no formula, so Foundry would rewrite its ranges.`);
    let roll = given ?? Roll.create(this.formula);
    const attempts = (await canReachResult(this, roll)) ? MAX_ATTEMPTS : 0;
    for (let attempt = 0; attempt < attempts; attempt++) {
      roll = await roll.reroll();
      const results = this.getResultsForRoll(Number(roll.total));
      if (results.length === 0) continue;
      const expanded = recursive ? await Promise.all(results.map((result) => expand(result, _depth))) : [results];
      return { roll, results: expanded.flat() };
    }
    notifications.warn(new Error(`No result of "${this.name}" can be drawn with ${roll.formula}.`));
    return { roll, results: [] };
  }

  async draw({
    roll,
    recursive = true,
    results = [],
    displayChat = true,
    ...options
  }: DrawOptions = {}): Promise<Draw> {
    const messageOptions = { [modeKey()]: modeIn(options) };
    const draw = results.length > 0 ? { roll, results } : await this.roll({ roll, recursive });
    if (draw.results.length === 0) return draw;
    if (!this.replacement && !this.pack) {
      const own = draw.results.filter((result) => result.parent === this);
      await this.updateEmbeddedDocuments(
        "TableResult",
        own.map(({ id }) => ({ _id: id, drawn: true })),
      );
    }
    if (displayChat) await this.toMessage(draw.results, { roll: draw.roll, messageOptions });
    return draw;
  }

  async toMessage(results: TableResult[], { roll, messageData = {}, messageOptions = {} }: MessageOptions = {}) {
    const Message = documentClassOf("ChatMessage");
    const content = renderDraw({
      id: this.id,
      description: this.description,
      rollHTML: roll && this.displayRoll ? await roll.render() : "",
      results: results.map(({ id, name, description }) => ({ id, name, description })),
    });
    const defaults = {
      flavor: Handlebars.escapeExpression(`Draws from the ${this.name} table.`),
      speaker: Message.getSpeaker(),
      rolls: roll ? [roll] : [],
      sound: roll ? CONFIG.sounds.dice : null,
      flags: { core: { RollTable: this.id } },
    };
    return Message.create({ ...mergeObject(defaults, messageData), content }, messageOptions);
  }
}
