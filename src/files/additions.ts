/** A file of the data folder that adds to built-in content. */
export interface Addition<T> {
  /** Within the data folder. */
  readonly path: string;
  readonly value: T;
}

/** A file at this path is no addition, unless there is a `text` here and the file has another. */
export interface Exception {
  readonly path: string;
  readonly text?: string;
}

export function isException(path: string, content: Uint8Array, exceptions: readonly Exception[]): boolean {
  const decoder = new TextDecoder();
  return exceptions.some((each) =>
    each.path === path && (each.text === undefined || each.text === decoder.decode(content))
  );
}
