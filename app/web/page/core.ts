import { File, OpenFile, WASI } from "@bjorn3/browser_wasi_shim";
import type { Questions, Request, UserEvent } from "./messages";

/** As ../wasm/entry.cpp has them. Addresses are of text that ends with a zero. */
interface Exports {
    memory: WebAssembly.Memory;
    reserve(size: number): number;
    translate(): void;
    load(): number;
    call(): number;
}

export interface Host {
    serve(request: Request, memory: ArrayBuffer): unknown;
    measure(text: string, size: number, isBold: boolean): number;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** The core and the session, as WebAssembly. */
export class Core {
    /** It cannot be called again from inside a call, as by an event that a dialog causes. */
    isBusy = false;

    private constructor(private readonly exports: Exports) {}

    static async start(gzipped: Uint8Array<ArrayBuffer>, host: Host): Promise<Core> {
        const wasi = new WASI(
            [],
            [],
            [0, 1, 2].map(() => new OpenFile(new File([]))),
            { debug: false },
        );
        const bytes = new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip"));
        const { instance } = await WebAssembly.instantiateStreaming(
            new Response(bytes, { headers: { "Content-Type": "application/wasm" } }),
            {
                wasi_snapshot_preview1: wasi.wasiImport,
                page: {
                    ask: (address: number): void => {
                        core.write(
                            host.serve(JSON.parse(core.read(address)) as Request, core.memory) ??
                                null,
                        );
                    },
                    measure: (address: number, size: number, isBold: number): number =>
                        host.measure(core.read(address), size, isBold !== 0),
                },
            },
        );
        const core: Core = new Core(instance.exports as unknown as Exports);
        wasi.initialize({ exports: core.exports });
        return core;
    }

    get memory(): ArrayBuffer {
        return this.exports.memory.buffer;
    }

    load(catalogue: Uint8Array, content: string): void {
        this.writeBytes(catalogue);
        this.exports.translate();
        this.writeBytes(encoder.encode(content));
        const problem = this.read(this.exports.load());
        if (problem) throw new Error(problem);
    }

    tell(event: UserEvent): void {
        if (!this.isBusy) this.call(event);
    }

    /** Throws with the reason if the module refuses. */
    ask<Kind extends keyof Questions>(
        kind: Kind,
        details: Questions[Kind]["with"],
    ): Questions[Kind]["answer"] {
        return this.call({ do: kind, ...details }) as Questions[Kind]["answer"];
    }

    private call(message: object): unknown {
        this.write({ ...message, now: performance.now() / 1000 });
        this.isBusy = true;
        const answer = JSON.parse(this.read(this.exports.call())) as {
            value?: unknown;
            error?: string;
        } | null;
        this.isBusy = false;
        if (answer?.error !== undefined) throw new Error(answer.error);
        return answer?.value;
    }

    private write(value: unknown): void {
        this.writeBytes(encoder.encode(JSON.stringify(value)));
    }

    private writeBytes(bytes: Uint8Array): void {
        const address = this.exports.reserve(bytes.length);
        new Uint8Array(this.memory, address).set(bytes);
    }

    private read(address: number): string {
        const bytes = new Uint8Array(this.memory, address);
        return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
    }
}
