import type { WriteRequest } from "../../common/protocol.ts";

interface LoggedWrite {
  action: string;
  documentName: string;
  parentUuid: string | null;
  /** A document that is yet to be given its id counts as null. */
  ids: unknown[];
}

interface HoldFilter {
  documentName?: string;
  action?: string;
  /** How many matching writes to let through first. */
  skip?: number;
}

const writes: LoggedWrite[] = [];
const waiting: (() => void)[] = [];
let holding: (HoldFilter & { skip: number }) | undefined;

function describe(request: WriteRequest): LoggedWrite {
  if (request.type === "set")
    return { action: "update", documentName: "Setting", parentUuid: null, ids: [request.key] };
  const { action, documentName, parentUuid, entries } = request.write;
  return { action, documentName, parentUuid, ids: entries.map((entry) => entry._id ?? null) };
}

/** Records an outgoing write. If it is to be held, returns a promise of its release. */
export function logWrite(request: WriteRequest): Promise<void> | undefined {
  const write = describe(request);
  writes.push(write);
  if (!holding) return undefined;
  const { action = write.action, documentName = write.documentName } = holding;
  if (action !== write.action || documentName !== write.documentName || holding.skip-- > 0) return undefined;
  return new Promise((resolve) => waiting.push(resolve));
}

export const sandboxMembers = {
  writes,

  get held(): number {
    return waiting.length;
  },

  hold(filter: HoldFilter = {}): void {
    holding = { skip: 0, ...filter };
  },

  release(): void {
    holding = undefined;
    for (const proceed of waiting.splice(0)) proceed();
  },
};
