import { download } from "../shared/ui/download";

// Taken before anything is drawn, when the document still is the one file that was served.
const pristine = `<!doctype html>\n${document.documentElement.outerHTML}`;

export const saveThePage = (): void => download("obdd-playground.html", pristine);
