import type { Core } from "./core";
import { Easel } from "./easel";
import { part, show } from "./markup";
import type { Drawing, Frame, Markup, Position, UserEvent } from "./messages";
import { drawingOf } from "./paint";

/** The size of text at which the canvas is drawn pixel for pixel. A projector's is larger. */
const usualFontSize = 14;

/** Shows the module's frames, and tells it of the buttons and fields in them. */
export class Screen {
    readonly canvas = part("canvas") as HTMLCanvasElement;
    private readonly regions = new Map<string, Markup>();
    private readonly easel = new Easel(this.canvas);
    private drawing: Drawing | undefined;
    private zoom = 1;
    private shape = "";
    private isFrameDue = false;
    private isShowing = false;
    /** While the canvas is held, the panels that would appear and so move it. */
    private heldBack: Set<string> | undefined;

    constructor(private readonly core: Core) {}

    /** The panels come first, since the canvas has the room that they leave. */
    start(): void {
        this.showParts(this.core.ask("frame", {}));
        this.showFrame();
        new ResizeObserver(() => {
            this.showFrame();
        }).observe(part("stage"));
        this.canvas.addEventListener("pointerdown", () => (this.heldBack ??= new Set()));
        this.canvas.addEventListener("lostpointercapture", () => {
            requestAnimationFrame(() => {
                for (const id of this.heldBack ?? []) this.showRegion(id);
                this.heldBack = undefined;
            });
        });
    }

    /** Its result is shown with the browser's next frame. */
    tell(event: UserEvent): void {
        this.core.tell(event);
        this.askForFrame();
    }

    askForFrame(): void {
        if (this.isFrameDue) return;
        this.isFrameDue = true;
        requestAnimationFrame(() => {
            this.isFrameDue = false;
            this.showFrame();
        });
    }

    showFrame(): void {
        if (this.core.isBusy || this.isShowing) return;
        const isBlank = this.fitCanvas();
        const frame = this.core.ask("frame", {});
        this.showParts(frame);
        if (this.drawing && (frame.paint ?? isBlank))
            this.easel.show(this.drawing, this.zoom * devicePixelRatio, isBlank);
        if (frame.animating) this.askForFrame();
    }

    /** Everything but the canvas's picture. */
    private showParts(frame: Frame): void {
        if (frame.paint) this.drawing = drawingOf(frame.paint, this.core.memory);
        for (const [name, colour] of Object.entries(frame.colours ?? {}))
            document.documentElement.style.setProperty(name, colour);
        if (frame.canvasName) this.canvas.setAttribute("aria-label", frame.canvasName);
        this.canvas.style.cursor = frame.cursor;
        const askers = (): HTMLElement[] => [
            ...document.querySelectorAll<HTMLElement>("[data-takes-focus]"),
        ];
        const earlier = askers();
        for (const [id, text] of Object.entries(frame.regions)) {
            this.regions.set(id, JSON.parse(text) as Markup);
            if (this.heldBack && part(id).childElementCount === 0) this.heldBack.add(id);
            else this.showRegion(id);
        }
        askers()
            .find((field) => !earlier.includes(field))
            ?.focus({ preventScroll: true });
    }

    fromClient({ clientX, clientY }: { clientX: number; clientY: number }): Position {
        const { left, top } = this.canvas.getBoundingClientRect();
        return [(clientX - left) / this.zoom, (clientY - top) / this.zoom];
    }

    toClient([x, y]: Position): Position {
        const { left, top } = this.canvas.getBoundingClientRect();
        return [left + x * this.zoom, top + y * this.zoom];
    }

    /** True if its size has changed, which wipes it. */
    private fitCanvas(): boolean {
        const { clientWidth: width, clientHeight: height } = part("stage");
        const zoom = Math.max(
            1,
            parseFloat(getComputedStyle(document.documentElement).fontSize) / usualFontSize,
        );
        const shape = [width, height, zoom, devicePixelRatio].join();
        if (shape === this.shape || width === 0 || height === 0) return false;
        this.shape = shape;
        this.zoom = zoom;
        this.canvas.width = Math.round(width * devicePixelRatio);
        this.canvas.height = Math.round(height * devicePixelRatio);
        this.core.tell({ do: "resize", size: [width / zoom, height / zoom] });
        return true;
    }

    /** A field that is taken away loses the focus, but by then its handler's number is another's. */
    private showRegion(id: string): void {
        this.isShowing = true;
        show(this.regions.get(id) ?? "", part(id), (handler, event) => {
            if (event.type === "submit") event.preventDefault();
            if (!this.isShowing && !this.core.isBusy)
                this.operate(id, handler, event.currentTarget as HTMLInputElement);
        });
        this.isShowing = false;
    }

    private operate(
        region: string,
        handler: number,
        control: HTMLElement & { value?: string },
    ): void {
        const focuses = control.dataset.focuses;
        this.core.tell({ do: "control", region, handler, value: control.value ?? "" });
        this.showFrame();
        this.showRegion(region); // A menu, or a tick that was refused, goes back to what the markup says.
        if (control instanceof HTMLFormElement) {
            part(region).querySelector("[role=status]")?.scrollIntoView({ block: "nearest" });
            control.querySelector<HTMLInputElement>("#answer")?.select(); // Another try replaces it.
        }
        if (focuses) part(focuses).focus();
    }
}
