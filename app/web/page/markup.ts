import { type ComponentChild, h, render } from "preact";
import type { Markup } from "./messages";
import { proseMarkup } from "./prose";

/** Takes the number that an attribute such as "on-click" holds. */
export type Handle = (handler: number, event: Event) => void;

function nodeOf(markup: Markup, handle?: Handle): ComponentChild {
    if (typeof markup === "string") return markup || null;
    const [tag, attributes, ...children] = markup;
    if (tag === "prose") return nodeOf(proseMarkup(attributes.markdown ?? "", children));
    const properties: Record<string, unknown> = tag === "input" ? { spellcheck: false } : {};
    for (const [name, value] of Object.entries(attributes)) {
        if (name.startsWith("on-"))
            properties["on" + name.slice(3)] = (event: Event): void =>
                handle?.(Number(value), event);
        else properties[name] = name === "autocorrect" ? value === "on" : value;
    }
    return h(tag, properties, ...children.map((child) => nodeOf(child, handle)));
}

/** Changes only what differs, so that the focus and a selection stay. */
export function show(markup: Markup, parent: Element, handle?: Handle): void {
    render(nodeOf(markup, handle), parent);
}

export function elementsOf(markup: Markup): ChildNode[] {
    const parent = document.createElement("div");
    show(markup, parent);
    return [...parent.childNodes];
}

export function part(id: string, root: ParentNode = document): HTMLElement {
    const found = root.querySelector<HTMLElement>("#" + id);
    if (!found) throw new Error(`The page has no #${id}.`);
    return found;
}
