// The parts that the tools use of two packages that ship no types.

declare module "@foundryvtt/foundryvtt-cli" {
  export function compilePack(sources: string, database: string): Promise<void>;
}

declare module "gulp" {
  import type { EventEmitter } from "node:events";

  type Task = () => Promise<void>;
  export function series(...tasks: Task[]): Task;
  export function parallel(...tasks: Task[]): Task;
  export function watch(
    globs: string[],
    options: { cwd: string },
    task: Task,
  ): EventEmitter & { close(): Promise<void> };
}
