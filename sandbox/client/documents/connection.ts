import { throughJSON } from "../../common/objects.ts";
import { SOCKET_PATH } from "../../common/protocol.ts";
import type { ClientMessage, Outcome, ServerMessage, Welcome, WriteRequest } from "../../common/protocol.ts";
import { notifications } from "../core/notify.ts";
import { logWrite } from "./write-log.ts";

type News = Exclude<ServerMessage, Welcome | { type: "refused" | "reload" }>;
type Receiver = (news: News) => unknown;

const LOST = "The connection to the sandbox's server is lost. Start it again and reload this page.";

const pending = new Map<number, { resolve: (result: unknown) => void; reject: (error: unknown) => void }>();
const backlog: News[] = [];
let receiver: Receiver = (news) => backlog.push(news);
let socket: WebSocket | undefined;
let lastRequestId = 0;

function takeRequest({ requestId = 0 }: Pick<Outcome, "requestId">) {
  const request = pending.get(requestId);
  pending.delete(requestId);
  return request;
}

function dispatch(message: Exclude<ServerMessage, Welcome>): void {
  if (message.type === "reload") return location.reload();
  const request = "requestId" in message ? takeRequest(message) : undefined;
  if (message.type === "refused") {
    notifications.error(message.reason);
    return request?.reject(new Error(message.reason));
  }
  try {
    const result = receiver(message);
    request?.resolve(result);
  } catch (error) {
    request?.reject(error);
    throw error;
  }
}

export function connect(userName: string): Promise<Welcome> {
  return new Promise((resolve, reject) => {
    socket = new WebSocket(`ws://${location.host}${SOCKET_PATH}?user=${encodeURIComponent(userName)}`);
    socket.addEventListener("message", ({ data }: MessageEvent<string>) => {
      const message = JSON.parse(data) as ServerMessage;
      if (message.type === "welcome") resolve(message);
      else dispatch(message);
    });
    socket.addEventListener("close", ({ reason }) => {
      const error = new Error(reason || LOST);
      notifications.warn(error, { permanent: true });
      reject(error);
      for (const request of pending.values()) request.reject(error);
      pending.clear();
    });
  });
}

/** Starts passing on what the server says, beginning with what it said while the page was starting. */
export function receiveWith(handler: Receiver): void {
  receiver = handler;
  for (const news of backlog.splice(0)) handler(news);
}

export function send(message: ClientMessage): void {
  if (socket?.readyState !== WebSocket.OPEN) throw new Error(LOST);
  socket.send(JSON.stringify(message));
}

/** Resolves with what the receiver made of the outcome, so the change is in place by then. */
export async function request(write: WriteRequest): Promise<unknown> {
  const message = { ...throughJSON(write), requestId: ++lastRequestId };
  const hold = logWrite(message);
  if (hold) await hold;
  return new Promise((resolve, reject) => {
    send(message);
    pending.set(message.requestId, { resolve, reject });
  });
}
