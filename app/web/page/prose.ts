import type { Nodes } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import type { Markup } from "./messages";

const tags: Partial<Record<Nodes["type"], string>> = {
    blockquote: "blockquote",
    break: "br",
    code: "pre",
    emphasis: "em",
    heading: "h3",
    inlineCode: "code",
    listItem: "li",
    paragraph: "p",
    strong: "strong",
    thematicBreak: "hr",
};

const firstPlaceholder = 0xe000;

/**
 * A lesson's Markdown, in which a private-use character stands for each of `maths`. HTML in it is
 * only text, a link is only its words, and a picture only its description.
 */
export function proseMarkup(markdown: string, maths: Markup[]): Markup {
    const withMaths = (text: string): Markup[] =>
        text
            .split(/([\ue000-\uf8ff])/)
            .map((piece, i) =>
                i % 2 ? (maths[piece.charCodeAt(0) - firstPlaceholder] ?? piece) : piece,
            );

    const contentOf = (node: Nodes): Markup[] => {
        if ("children" in node) return node.children.flatMap(markupOf);
        if ("value" in node) return withMaths(node.value);
        return "alt" in node && node.alt ? [node.alt] : [];
    };

    const markupOf = (node: Nodes): Markup[] => {
        if (node.type === "list")
            return [
                node.ordered
                    ? ["ol", { start: String(node.start ?? 1) }, ...contentOf(node)]
                    : ["ul", {}, ...contentOf(node)],
            ];
        const tag = tags[node.type];
        return tag ? [[tag, {}, ...contentOf(node)]] : contentOf(node);
    };

    const withoutHtml = { disable: { null: ["htmlFlow", "htmlText"] } };
    return [
        "div",
        { class: "prose" },
        ...contentOf(fromMarkdown(markdown, { extensions: [withoutHtml] })),
    ];
}
