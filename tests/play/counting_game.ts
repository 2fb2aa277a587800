import { single } from "../../src/files/records.ts";
import type { Playable } from "../../src/play/controls.ts";
import type { GameFormat } from "../../src/play/game_format.ts";

export interface Count {
  total: number;
  step: number;
  /** Still to be added, one a step. */
  pending: number;
}

export const GOAL = 100;

export const newCount = (): Count => ({ total: 0, step: 0, pending: 0 });

/** The least game with time in it: `add N` raises the total by one a step, and at 100 it is over. */
export const COUNTING: GameFormat<Count, number, "added"> = {
  rules: {
    seatsToAct: ({ pending, total }) => pending > 0 || total >= GOAL ? [] : [0],
    legalActions: () => [1],
    refusal: ({ pending }, _, amount) => pending > 0 ? "Wait." : amount > 50 ? "That is too much." : undefined,
    apply: (state, _, amount) => state.pending = amount,
    step(state, emit) {
      state.step++;
      if (state.pending === 0) return;
      state.pending--;
      state.total++;
      emit("added");
    },
    stepCount: ({ step }) => step,
    isUnderWay: ({ pending }) => pending > 0,
    isOver: ({ total }) => total >= GOAL,
  },
  saveKind: {
    word: "scores",
    read(source) {
      const state = newCount();
      const names = Object.keys(state) as (keyof Count)[];
      source.readRecords(
        Object.fromEntries(names.map((name) => [name, single(name, (line) => state[name] = line.whole(name))])),
      );
      return state;
    },
    write: (state, out) => Object.entries(state).forEach(([name, value]) => out.record(name, value)),
    describe: ({ total }) => `total ${total}`,
  },
  writeMove: (_, { action }) => ["add", action],
  readMove(_, line) {
    line.word("the move", ["add"]);
    return { seat: 0, action: line.whole("the amount") };
  },
  check: ({ total }) => ["total", total],
  headline: ({ total }) => `Up to ${total}`,
};

/** A digit adds ten times itself. Time runs at one step a frame. */
export const COUNTING_ON_SCREEN: Playable<Count, number, "added"> = {
  format: COUNTING,
  screen: (_, controls) => ({
    work: controls.files?.work,
    draw: (view) => view.line(0, `[total ${controls.state.total}]`),
    commands: () => [
      { keys: [..."12345"], label: "Add", run: (key) => controls.act(0, 10 * Number(key)) },
      { keys: ["w"], label: "Watch", run: () => controls.files?.watchReplay?.() },
      { keys: ["R"], label: "Again", run: () => controls.files?.restart(newCount()) },
      ...controls.files?.commands() ?? [],
    ],
    isBusy: () => false,
    isMoving: () => controls.state.total < GOAL,
    tick(seconds) {
      for (let steps = Math.round(seconds * 60); steps > 0 && controls.step();) steps--;
    },
  }),
};
