// Loads the WebAssembly and calls its functions. A function replies through the imports of
// glue/reply.h, which build one object.

type Argument = number | string | Uint8Array;
type Fields = Record<string, unknown>;
export type Call = <Reply>(name: string, ...values: Argument[]) => Reply;

interface Exports extends Record<string, unknown> {
  memory: WebAssembly.Memory;
  malloc(size: number): number;
  free(address: number): void;
  _initialize(): void;
}

export const OUT_OF_MEMORY = "out of memory";
const encoder = new TextEncoder();
const decoder = new TextDecoder();
const WASI_NOT_SUPPORTED = 52;

/** At once where the browser allows it, so that the first paint already has an answer. */
async function instantiate(code: Uint8Array, imports: WebAssembly.Imports): Promise<Exports> {
  try {
    return new WebAssembly.Instance(new WebAssembly.Module(code), imports).exports as Exports;
  } catch {
    return (await WebAssembly.instantiate(code, imports)).instance.exports as Exports;
  }
}

export async function loadWasm(code: Uint8Array): Promise<Call> {
  /** The objects that are being filled, the innermost first. */
  let open: Fields[] = [];
  let failure: string | undefined;
  const memory = (): Uint8Array => new Uint8Array(wasm.memory.buffer);

  function textAt(address: number): string {
    const bytes = memory();
    return decoder.decode(bytes.subarray(address, bytes.indexOf(0, address)));
  }

  function put(key: number, value: unknown): void {
    open[0][textAt(key)] = value;
  }

  const wasm = await instantiate(code, {
    reply: {
      number: put,
      flag: (key: number, value: number) => put(key, value !== 0),
      text: (key: number, address: number) => put(key, textAt(address)),
      bytes: (key: number, at: number, size: number) => put(key, memory().slice(at, at + size)),
      item: (list: number) => {
        const item = {};
        ((open[0][textAt(list)] ??= []) as Fields[]).push(item);
        open.unshift(item);
      },
      object: (key: number) => open.unshift((open[0][textAt(key)] = {})),
      end: () => open.shift(),
      failure: (ofMemory: number, text: number) =>
        (failure = ofMemory ? OUT_OF_MEMORY : textAt(text)),
    },
    // libc links its file calls, which the page never makes.
    wasi_snapshot_preview1: new Proxy({}, { get: () => () => WASI_NOT_SUPPORTED }),
  });
  wasm._initialize();

  return <Reply>(name: string, ...values: Argument[]): Reply => {
    const borrowed: number[] = [];
    function pass(value: Argument): number {
      if (typeof value === "number") return value;
      const bytes = typeof value === "string" ? encoder.encode(value + "\0") : value;
      const address = wasm.malloc(bytes.length + 1);
      if (address === 0) throw new Error(OUT_OF_MEMORY);
      borrowed.push(address);
      memory().set(bytes, address);
      return address;
    }
    const reply = {};
    open = [reply];
    failure = undefined;
    try {
      (wasm[name] as (...numbers: number[]) => void)(...values.map(pass));
    } finally {
      borrowed.forEach((address) => wasm.free(address));
    }
    if (failure) throw new Error(failure);
    return reply as Reply;
  };
}
