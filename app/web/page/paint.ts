import type { PaintList, Pixels } from "./messages";

export const fontFamily = "Chalkline";

function fontOf(size: number, isBold: boolean): string {
    return `${isBold ? "600" : "400"} ${String(Math.round(size))}px ${fontFamily}, sans-serif`;
}

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
    const context = canvas.getContext("2d");
    if (!context) throw new Error("This browser cannot draw on a canvas.");
    return context;
}

export function newCanvas(width: number, height: number): HTMLCanvasElement {
    return Object.assign(document.createElement("canvas"), { width, height });
}

const ruler = contextOf(newCanvas(1, 1));

export function measure(text: string, size: number, isBold: boolean): number {
    ruler.font = fontOf(size, isBold);
    return ruler.measureText(text).width;
}

export function imageOf(
    { address, width, height }: Pixels,
    memory: ArrayBuffer,
): HTMLCanvasElement {
    const canvas = newCanvas(width, height);
    contextOf(canvas).putImageData(
        new ImageData(new Uint8ClampedArray(memory, address, 4 * width * height), width),
        0,
        0,
    );
    return canvas;
}

/** Reads a paint list from its start to its end, and draws it as it goes. */
class Painter {
    private next = 0;
    private readonly numbers: Float64Array;
    // A context is slow to take a style, even one that it has already.
    private readonly styles = { fillStyle: NaN, strokeStyle: NaN, font: "", dash: NaN };

    constructor(
        private readonly context: CanvasRenderingContext2D,
        private readonly list: PaintList,
        private readonly memory: ArrayBuffer,
    ) {
        this.numbers = new Float64Array(memory, list.address, list.count);
    }

    paintAll(): void {
        const elements = ["lines", "area", "circle", "words", "mask"] as const;
        while (this.next < this.numbers.length) this[elements[this.take()] ?? "lines"]();
    }

    private take(): number {
        return this.numbers[this.next++] ?? 0;
    }

    /** False if nothing drawn in it would show. */
    private takeColour(use: "fillStyle" | "strokeStyle"): boolean {
        const rgb = this.take();
        const alpha = Math.round(this.take() * 255);
        const rgba = rgb * 256 + alpha;
        if (alpha > 0 && this.styles[use] !== rgba) {
            this.styles[use] = rgba;
            this.context[use] = "#" + rgba.toString(16).padStart(8, "0");
        }
        return alpha > 0;
    }

    private takePen(): boolean {
        const shows = this.takeColour("strokeStyle");
        const width = this.take();
        const dash = this.take();
        const gap = this.take();
        this.context.lineWidth = width;
        if (dash > 0 || this.styles.dash !== 0) {
            this.styles.dash = dash;
            this.context.setLineDash(dash > 0 ? [dash, gap] : []);
            this.context.lineCap = dash > 0 ? "butt" : "round";
        }
        return shows && width > 0;
    }

    private takeRuns(): void {
        this.context.beginPath();
        for (let runs = this.take(); runs > 0; --runs) {
            const count = this.take();
            for (let i = 0; i < count; ++i) {
                if (i === 0) this.context.moveTo(this.take(), this.take());
                else this.context.lineTo(this.take(), this.take());
            }
        }
    }

    private lines(): void {
        const shows = this.takePen();
        this.takeRuns();
        if (shows) this.context.stroke();
    }

    private area(): void {
        const shows = this.takeColour("fillStyle");
        const rule = this.take() ? "evenodd" : "nonzero";
        this.takeRuns();
        if (shows) this.context.fill(rule);
    }

    private circle(): void {
        this.context.beginPath();
        this.context.arc(this.take(), this.take(), Math.max(this.take(), 0), 0, 2 * Math.PI);
        if (this.takeColour("fillStyle")) this.context.fill();
        if (this.takePen()) this.context.stroke();
    }

    private words(): void {
        const text = this.list.texts[this.take()] ?? "";
        const x = this.take();
        const y = this.take();
        const font = fontOf(this.take(), this.take() !== 0);
        if (this.styles.font !== font) this.context.font = this.styles.font = font;
        const shows = this.takeColour("fillStyle");
        if (this.takePen()) this.context.strokeText(text, x, y);
        if (shows) this.context.fillText(text, x, y);
    }

    private mask(): void {
        const x = this.take();
        const y = this.take();
        const pixels = { width: this.take(), height: this.take(), address: this.take() };
        this.context.drawImage(imageOf(pixels, this.memory), x, y);
    }
}

/** `scale` is the canvas's own pixels to each of the list's. */
export function paint(
    canvas: HTMLCanvasElement,
    scale: number,
    list: PaintList,
    memory: ArrayBuffer,
): void {
    const context = contextOf(canvas);
    context.resetTransform();
    context.fillStyle = list.paper;
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.scale(scale, scale);
    context.lineJoin = "round";
    context.imageSmoothingEnabled = false;
    new Painter(context, list, memory).paintAll();
}
