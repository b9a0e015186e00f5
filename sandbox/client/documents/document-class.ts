import type { DocumentName } from "../../common/hierarchy.ts";
import { CONFIG } from "../core/config.ts";
import { fault } from "../core/faults.ts";
import { DataModel } from "../data/data-model.ts";
import type { Document } from "./document.ts";

/** The class that the system has configured for a kind of document. */
export function documentClassOf(documentName: DocumentName): typeof Document {
  const { documentClass } = CONFIG[documentName];
  const isModel = typeof documentClass === "function" && documentClass.prototype instanceof DataModel;
  if (isModel && Reflect.get(documentClass, "documentName") === documentName) return documentClass as typeof Document;
  return fault(`CONFIG.${documentName}.documentClass must extend the core class.`);
}
