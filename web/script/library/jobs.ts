// Where the library runs: small jobs on the page's thread, and large ones in a worker.
import { element } from "../dom";
import { type Library, loadLibrary } from "./library";
import type { Request } from "./worker";

/** In cells or bytes. */
const SMALL_JOB = 64 * 64;
const code = Uint8Array.from(atob(element("library-code").textContent ?? ""), (c) =>
  c.charCodeAt(0),
);
let worker: Worker | undefined;

export let library: Library;

export async function startLibrary(): Promise<void> {
  library = await loadLibrary(code);
}

function inWorker<Result>(request: Request): Promise<Result> {
  worker ??= new Worker(URL.createObjectURL(new Blob([element("worker-code").textContent ?? ""])));
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(request, [port2]);
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }: MessageEvent<{ result: Result; failure?: string }>) => {
      port1.close();
      if (data.failure === undefined) resolve(data.result);
      else reject(new Error(data.failure));
    };
  });
}

export async function run<Name extends keyof Library>(
  size: number,
  name: Name,
  ...values: Parameters<Library[Name]>
): Promise<ReturnType<Library[Name]>> {
  if (size > SMALL_JOB) return inWorker({ code, name, values });
  return (library[name] as (...values: unknown[]) => ReturnType<Library[Name]>)(...values);
}

/** Calls that come while `task` runs become one more run after it, so that strokes never queue. */
export function oneAtATime(task: () => Promise<void>): () => Promise<void> {
  let running = false;
  let wanted = false;
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    try {
      while (wanted) {
        wanted = false;
        await task();
      }
    } finally {
      running = false;
    }
  };
}
