import assert from "node:assert/strict";
import { History } from "../../src/base/history.ts";

function typist(mostSteps?: number) {
  const page = { text: "", history: new History(mostSteps), type };
  function type(word: string) {
    page.history.beginStep(word);
    for (const letter of word) {
      let other = page.text + letter;
      page.history.apply(() => [other, page.text] = [page.text, other]);
    }
  }
  return page;
}

Deno.test("a step's changes are undone and redone as one, and its revision comes back", () => {
  const page = typist();
  page.type("ab");
  const { history, history: { revision } } = page;
  page.type("cd");
  assert.notEqual(history.revision, revision);
  assert.deepEqual([history.undo(), page.text, history.revision, history.canRedo], ["cd", "ab", revision, true]);
  assert.deepEqual([history.redo(), page.text, history.redo(), history.canRedo], ["cd", "abcd", undefined, false]);
});

Deno.test("a step without changes leaves nothing to undo and keeps the redo; one with changes ends it", () => {
  const { history, type } = typist();
  type("a");
  const undoneRevision = history.revision;
  history.undo();
  type("");
  assert.deepEqual([history.canUndo, history.canRedo], [false, true]);
  type("b");
  assert.deepEqual([history.canUndo, history.canRedo], [true, false]);
  assert.notEqual(history.revision, undoneRevision);
});

Deno.test("beyond its limit a history forgets the oldest step", () => {
  const page = typist(2);
  ["a", "b", "c"].forEach(page.type);
  assert.deepEqual([page.history.undo(), page.history.undo(), page.history.undo()], ["c", "b", undefined]);
  assert.equal(page.text, "a");
});
