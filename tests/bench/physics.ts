import { range } from "../../src/base/numbers.ts";
import { type Benchmark, median, milliseconds } from "./harness.ts";
import { type Board, movingBoard, runPlanck, runQuartet, staggeredBoard } from "./physics_boards.ts";

/** One run of this engine is over in about 10 ms, which a single pause of the machine would double. */
const LEAST_MS = 250;

export const measure: Benchmark = (report) => {
  const [small, large, moving] = [staggeredBoard(13, 8), staggeredBoard(63, 80), movingBoard()];
  const stepsASecond = (run: (board: Board) => number, board: Board) => {
    let [steps, time] = [0, 0];
    while (time < LEAST_MS) time += milliseconds(() => steps += run(board));
    return steps / time * 1000;
  };
  // They take turns, so that a busy moment of the machine slows them all. The first round warms up.
  const rounds = range(6).map(() => [
    ...[small, moving].flatMap((board) => [stepsASecond(runQuartet, board), stepsASecond(runPlanck, board)]),
    stepsASecond(runQuartet, large),
  ]);
  const [own, planck, ownMoving, planckMoving, ownOnLarge] = range(5).map((run) =>
    median(rounds.slice(1).map((round) => round[run]))
  );
  report({ what: `one ball through ${small.pegs.length} pegs`, value: own, unit: "steps/s" });
  report({ what: "the same in planck", value: planck, unit: "steps/s" });
  report({ what: "against planck", value: own / planck, unit: "times", atLeast: 20 });
  report({
    what: `three balls through 40 moving objects and ${moving.pegs.length} pegs`,
    value: ownMoving,
    unit: "steps/s",
  });
  report({ what: "those in planck", value: planckMoving, unit: "steps/s" });
  report({ what: "against planck, with motion", value: ownMoving / planckMoving, unit: "times", atLeast: 10 });
  report({
    what: `a step on ${large.pegs.length} pegs against one on 100`,
    value: own / ownOnLarge,
    unit: "times",
    atMost: 2,
  });
};
