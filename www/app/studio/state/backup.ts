// All drawings as one text file: a heading, then a link for each version.
import { fieldsOf, PAGE_DEFAULTS, readLink, writeLink } from "./link.ts";
import { type Drawing, drawnOf, type Version } from "./shelf.ts";

const TITLE = "Curling 2.0 drawings";
const HEADING = `${TITLE}, version 1`;

export class BadBackup extends Error {
  readonly line: number;

  constructor(line: number) {
    super(`line ${line} of the drawings cannot be read`);
    this.line = line;
  }
}

export function writeBackup(drawings: readonly Drawing[]): string {
  const lines = drawings.flatMap(({ id, name, versions }) =>
    versions.map((version) => {
      const extra = { ...(name && { name }), drawing: id, saved: `${version.saved}` };
      return writeLink({ ...PAGE_DEFAULTS, ...drawnOf(version) }, extra);
    }),
  );
  return `${[HEADING, ...lines].join("\n")}\n`;
}

export const isBackup = (text: string): boolean => text.trimStart().startsWith(TITLE);

function readVersion(line: string): Version | undefined {
  try {
    const [figure, fields] = [readLink(line), fieldsOf(line)];
    const [drawing, saved] = [fields.get("drawing"), Number(fields.get("saved") ?? Number.NaN)];
    if (!figure || !drawing || Number.isNaN(new Date(saved).getTime())) return undefined;
    return { ...drawnOf(figure), drawing, saved };
  } catch {
    return undefined;
  }
}

/** Throws `BadBackup` at the first line that cannot be read. */
export function readBackup(text: string): Drawing[] {
  const drawings = new Map<string, Drawing>();
  for (const [index, untrimmed] of text.split(/\r\n?|\n/).entries()) {
    const line = untrimmed.trim();
    if (!line || line === HEADING) continue;
    const version = readVersion(line);
    if (!version) throw new BadBackup(index + 1);
    const id = version.drawing;
    const drawing = drawings.get(id) ?? {
      id,
      name: fieldsOf(line).get("name") ?? "",
      versions: [],
    };
    drawing.versions.push(version);
    drawings.set(id, drawing);
  }
  return [...drawings.values()];
}
