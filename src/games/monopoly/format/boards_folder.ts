import { FileError } from "../../../files/problems.ts";
import type { Storage } from "../../../files/storage.ts";
import type { Board } from "../rules/board.ts";
import { BOARD_FILE, BOARDS_FOLDER, BUILT_IN_BOARDS } from "./board_file.ts";

/** The built-in boards and the player's own. One that does not load is left out, with its errors as warnings. */
export function availableBoards(storage: Storage): { readonly boards: Board[]; readonly warnings: string[] } {
  const own = storage.list(BOARDS_FOLDER)
    .filter(({ kind, path }) => kind === "board" && !BUILT_IN_BOARDS.some((board) => storage.path(board.path) === path))
    .sort((a, b) => a.name < b.name ? -1 : 1);
  const [standard, ...others] = BUILT_IN_BOARDS;
  const boards = [storage.builtIn(standard)];
  const warnings: string[] = [];
  const loaders = [
    ...others.map((board) => () => storage.builtIn(board)),
    ...own.map(({ path }) => () => storage.peek(path, BOARD_FILE).value),
  ];
  for (const load of loaders) {
    try {
      boards.push(load());
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      warnings.push(...error.sentences);
    }
  }
  return { boards, warnings };
}
