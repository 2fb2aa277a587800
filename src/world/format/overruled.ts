import type { Draft } from "../../files/revision/draft.ts";
import type { World } from "../world.ts";

const NONE: readonly number[] = [];

/** Which earlier line each line overrules. There may be millions, so they are numbers in one array. */
export class Overruled {
  #earlier = new Int32Array(0);

  note(line: number, earlier: number): void {
    if (line >= this.#earlier.length) {
      const roomier = new Int32Array(4 * line);
      roomier.set(this.#earlier);
      this.#earlier = roomier;
    }
    this.#earlier[line] = earlier;
  }

  /** All that a line overrules, from the top of the file down. */
  by(line: number): readonly number[] {
    if (!this.#earlier[line]) return NONE;
    const lines: number[] = [];
    for (let at = this.#earlier[line]; at > 0; at = this.#earlier[at]) lines.push(at);
    return lines.reverse();
  }

  /** 1 at each line that is overruled. */
  marks(): Uint8Array {
    const marks = new Uint8Array(this.#earlier.length);
    for (let line = 0; line < marks.length; line++) if (this.#earlier[line] > 0) marks[this.#earlier[line]] = 1;
    return marks;
  }

  /** Once an entity is gone, those that it overruled would come to life. So their lines become comments. */
  commentOutBelow(before: World, after: World, draft: Draft): void {
    if (this.#earlier.length === 0) return;
    for (const entity of before.entities()) {
      const [{ kind, name, line = 0 }, present] = [entity, after.rivalOf(entity)];
      if (present?.kind.word === kind.word && present.name === name) continue;
      for (let at = this.#earlier[line]; at > 0; at = this.#earlier[at]) draft.commentOut(at);
    }
  }
}
