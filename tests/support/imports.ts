import { dirname, join, relative } from "node:path";
import { CHECKOUT } from "./program.ts";

const SOURCE = join(CHECKOUT, "src");

export interface SourceFile {
  /** From src/. */
  readonly path: string;
  readonly text: string;
  /** The text without its comments and strings. */
  readonly code: string;
  /** Of every sort: values, types and those that are loaded later. */
  readonly imports: readonly string[];
}

let cached: SourceFile[] | undefined;

export function sourceFiles(): SourceFile[] {
  return cached ??= pathsIn(SOURCE).map((file) => {
    const text = Deno.readTextFileSync(file);
    const targets = [...text.matchAll(/(?:from |import |import\()"(\.[^"]+\.ts)"/g)];
    return {
      path: relative(SOURCE, file),
      text,
      code: text.replace(/\/\*.*?\*\/|\/\/[^\n]*|"(?:\\.|[^"\\\n])*"/gs, ""),
      imports: targets.map(([, target]) => relative(SOURCE, join(dirname(file), target))),
    };
  });
}

function pathsIn(folder: string): string[] {
  return [...Deno.readDirSync(folder)].flatMap(({ name, isDirectory }) =>
    isDirectory ? pathsIn(join(folder, name)) : [join(folder, name)]
  );
}

/** Every file that one leads to, however far, each with the shortest chain of imports to it. */
export function reachedFrom(
  start: string,
  files: readonly Pick<SourceFile, "path" | "imports">[],
): Map<string, string> {
  const importsOf = new Map(files.map(({ path, imports }) => [path, imports]));
  const chains = new Map<string, string>();
  const queue = [start];
  for (const path of queue) {
    for (const target of importsOf.get(path) ?? []) {
      if (chains.has(target)) continue;
      chains.set(target, `${chains.get(path) ?? start} > ${target}`);
      queue.push(target);
    }
  }
  return chains;
}
