import assert from "node:assert/strict";
import { ImageTerminal } from "../support/image_terminal.ts";
import { programTest } from "../support/pty.ts";

const SIZE = { width: 80, height: 24 };

programTest("kitty's images are sent, sent again after Ctrl-L, and all removed on leaving", async (sandbox) => {
  const terminal = sandbox.start(["--graphics", "kitty"]);
  const placed = () => terminal.output.split("a=p").length;
  await terminal.until("images are placed", () => placed() > 4);
  const before = placed();
  await terminal.send("\x0c").until("they are placed again", () => placed() > before + 4);
  await terminal.send("\x03").exited();
  const replayed = new ImageTerminal(SIZE, { width: 10, height: 20 });
  // The question whether the terminal has images is the one command that wants an answer.
  // deno-lint-ignore no-control-regex
  replayed.show(terminal.output.replace(/\x1b_G[^\x1b]*a=q[^\x1b]*\x1b\\|\x1bP[^\x1b]*\x1b\\/g, ""));
  assert.ok(replayed.received >= 8);
  assert.ok(replayed.isEmpty);
});
