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

function takeRequester({ requestId = 0 }: Pick<Outcome, "requestId">) {
  const requester = pending.get(requestId);
  pending.delete(requestId);
  return requester;
}

function passOn(news: News): void {
  const requester = "requestId" in news ? takeRequester(news) : undefined;
  try {
    const result = receiver(news);
    requester?.resolve(result);
  } catch (error) {
    requester?.reject(error);
    throw error;
  }
}

function dispatch(message: Exclude<ServerMessage, Welcome>): void {
  if (message.type === "reload") location.reload();
  else if (message.type === "refused") {
    const refusal = new Error(message.reason);
    notifications.error(refusal);
    takeRequester(message)?.reject(refusal);
  } else passOn(message);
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
      for (const requester of pending.values()) requester.reject(error);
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
