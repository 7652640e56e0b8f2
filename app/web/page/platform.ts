import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { fromBase64, toBase64 } from "./base64";
import type { Enrolment, Progress, Receipt } from "./messages";

/** SCORM 1.2's run-time. */
interface Api {
    LMSInitialize(nothing: ""): string;
    LMSGetValue(name: string): string;
    LMSSetValue(name: string, value: string): string;
    LMSCommit(nothing: ""): string;
    LMSFinish(nothing: ""): string;
}

const mostSuspendData = 4096;
/** It is kept in place of work that does not fit. Base64 has no such character. */
const tooLarge = "!";

/** A window of another site throws when it is asked for anything. */
function apiAbove(start: Window | null): Api | undefined {
    try {
        if (!start) return undefined;
        return (
            (start as Window & { API?: Api }).API ??
            (start.parent === start ? undefined : apiAbove(start.parent))
        );
    } catch {
        return undefined;
    }
}

function unpacked(data: string): string {
    try {
        return strFromU8(inflateSync(fromBase64(data)));
    } catch {
        return ""; // None, or not ours.
    }
}

/** Some platforms answer with a boolean where the standard has a string. */
function isTrue(answer: unknown): boolean {
    return String(answer) === "true";
}

/** The learning platform round the page, if there is one. */
export class Platform {
    private api: Api | undefined;
    /** What was earned by work that could not be resumed. Starting again must not lower it. */
    private earlierScore = 0;
    private wasCompleted = false;

    enrol(): Enrolment | null {
        const api =
            apiAbove(window) ??
            apiAbove(window.top === window ? (window.opener as Window | null) : null);
        if (!api || !isTrue(api.LMSInitialize(""))) return null;
        this.api = api;
        addEventListener("pagehide", () => api.LMSFinish(""), { once: true });
        const data = api.LMSGetValue("cmi.suspend_data");
        const wasTooLarge = data.startsWith(tooLarge);
        const work = unpacked(data.replace(tooLarge, ""));
        if (wasTooLarge) this.earlierScore = Number(api.LMSGetValue("cmi.core.score.raw")) || 0;
        this.wasCompleted = api.LMSGetValue("cmi.core.lesson_status") === "completed";
        const student =
            api.LMSGetValue("cmi.core.student_name") || api.LMSGetValue("cmi.core.student_id");
        return { student, work, wasTooLarge: wasTooLarge && !work };
    }

    report({ score, outOf, isComplete, work }: Progress): Receipt {
        const api = this.api;
        if (!api) return "failed";
        const percent = Math.round((100 * score) / Math.max(outOf, 1));
        const data =
            (percent < this.earlierScore ? tooLarge : "") +
            toBase64(deflateSync(strToU8(work), { level: 9 }));
        const fits = data.length <= mostSuspendData;
        this.wasCompleted ||= isComplete;
        const values = {
            ...(outOf > 0 && {
                "cmi.core.score.min": "0",
                "cmi.core.score.max": "100",
                "cmi.core.score.raw": String(Math.max(percent, this.earlierScore)),
            }),
            "cmi.core.lesson_status": this.wasCompleted ? "completed" : "incomplete",
            "cmi.core.exit": "suspend",
            "cmi.suspend_data": fits ? data : tooLarge,
        };
        const answers = Object.entries(values).map(([name, value]) => api.LMSSetValue(name, value));
        if (![...answers, api.LMSCommit("")].every(isTrue)) return "failed";
        return fits ? "kept" : "too-large";
    }
}
