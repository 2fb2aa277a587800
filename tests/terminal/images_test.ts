import assert from "node:assert/strict";
import { contains, type Rect, rect } from "../../src/base/geometry.ts";
import { range } from "../../src/base/numbers.ts";
import { Random } from "../../src/base/random.ts";
import { CellBuffer } from "../../src/terminal/cell_buffer.ts";
import { distance, mix } from "../../src/base/colour.ts";
import { Display } from "../../src/terminal/display.ts";
import { ImageEncoder } from "../../src/terminal/images/image_encoder.ts";
import { MOST_STORED_IMAGES, MOST_STORED_PIXELS } from "../../src/terminal/images/kitty_store.ts";
import { encodeWithImages } from "../../src/terminal/images/lines.ts";
import type { Look } from "../../src/terminal/look.ts";
import { Page } from "../../src/ui/page.ts";
import { Canvas } from "../../src/ui/pixels/canvas.ts";
import { View } from "../../src/ui/view.ts";
import { ImageTerminal } from "../support/image_terminal.ts";

const SIZE = { width: 14, height: 7 };
const CELL = { width: 5, height: 7 };
const [WIDTH, HEIGHT] = [SIZE.width * CELL.width, (SIZE.height - 1) * CELL.height];
const PAPER = 0x102030;

class Session {
  readonly terminal: ImageTerminal;
  readonly look: Look;
  readonly encoder: ImageEncoder;
  readonly cells = new CellBuffer(SIZE.width, SIZE.height);

  constructor(graphics: "kitty" | "sixel", cell = CELL) {
    this.look = { colours: "truecolor", ascii: false, graphics, cell };
    this.terminal = new ImageTerminal(SIZE, cell);
    this.encoder = new ImageEncoder(this.look);
  }

  /** Returns the bytes that the frame took. */
  show(draw: (view: View) => void, budget?: number): number {
    draw(View.of({ cells: this.cells, look: this.look, regions: [] }).fill(PAPER).splitAtRow(-1)[0]);
    const bytes = this.encoder.encode(this.cells, budget);
    this.terminal.show(bytes);
    return bytes.length;
  }
}

function ball(colour: number, side = 8): Canvas {
  const canvas = new Canvas(side + 2, side);
  canvas.disc(side / 2, side / 2, side / 2.5, colour);
  canvas.set(1, 1, 0xffffff, 0.5);
  return canvas;
}

function noise(width: number, height: number, random: Random): Canvas {
  const canvas = new Canvas(width, height);
  canvas.pixels.forEach((_, index) => canvas.pixels[index] = random.integer(0, 0xffffff));
  return canvas;
}

/** Something drawn twice: into a view, and pixel by pixel as it should look. */
type Step = (view: View, expected: Canvas) => void;

function randomStep(random: Random, sprites: readonly Canvas[]): Step {
  const cells = rect(random.integer(-2, 10), random.integer(-1, 4), random.integer(1, 12), random.integer(1, 6));
  const area: Rect = rect(cells.x * 5, cells.y * 7, cells.width * 5, cells.height * 7);
  const [colour, sprite] = [random.pick([0xff0000, 0x00c040, 0x000000]), random.pick(sprites)];
  const [x, y] = [random.integer(-6, area.width), random.integer(-6, area.height)];
  const options = {
    scale: random.pick([1, 1, 3]),
    mirrored: random.pick([true, false]),
    opacity: random.pick([1, 0.5]),
  };
  const kind = random.pick(["sprite", "sprite", "sprite", "fill", "tint", "label"]);
  return (view, expected) => {
    const part = view.part(cells.x, cells.y, cells.width, cells.height);
    if (kind === "sprite") {
      part.picture((picture) => picture.place(sprite, x, y, options));
      const stamped = new Canvas(WIDTH, HEIGHT);
      stamped.pixels.set(expected.pixels);
      stamped.stamp(sprite, area.x + x, area.y + y, options);
      stamped.pixels.forEach((pixel, at) => {
        if (contains(area, at % WIDTH, Math.floor(at / WIDTH))) expected.pixels[at] = pixel;
      });
    } else if (kind === "label") {
      part.text(0, 0, "x".repeat(cells.width), { paper: colour });
      expected.rectangle(area.x, area.y, area.width, 7, colour);
    } else {
      if (kind === "fill") part.fill(colour);
      else part.tint(colour, 0.5);
      expected.rectangle(area.x, area.y, area.width, area.height, colour, kind === "fill" ? 1 : 0.5);
    }
  };
}

for (const graphics of ["kitty", "sixel"] as const) {
  // In sixel, a frame that changes little may give a stray pixel a colour that is further off.
  const [near, stray] = graphics === "kitty" ? [3 * 5 ** 2, 3 * 5 ** 2] : [3 * 14 ** 2, 3 * 29 ** 2];

  Deno.test(`${graphics}: the terminal shows random frames of sprites, panels and tints pixel for pixel`, () => {
    const [session, random] = [new Session(graphics), Random.fromSeed(5)];
    const backdrop = new Canvas(WIDTH - 10, HEIGHT);
    backdrop.gradient(0x000060, 0xe0a060);
    const sprites = [ball(0xffcc00), ball(0x30a0ff, 13)];
    const steps = range(7).map(() => randomStep(random, sprites));
    for (let frame = 0; frame < 50; frame++) {
      steps[random.integer(0, 6)] = randomStep(random, sprites);
      const expected = new Canvas(WIDTH, HEIGHT, PAPER);
      expected.stamp(backdrop, 0, 0);
      session.show((view) => {
        view.picture((picture) => picture.place(backdrop, 0, 0));
        for (const step of steps) step(view, expected);
      });
      const errors = [...expected.pixels]
        .map((colour, at) => distance(session.terminal.colourAt(at % WIDTH, Math.floor(at / WIDTH)), colour))
        .filter((error) => error > near);
      const mostStrays = frame === 0 ? 0 : expected.pixels.length / 25;
      assert.ok(errors.length <= mostStrays && errors.every((error) => error <= stray), `frame ${frame}: ${errors}`);
    }
  });

  Deno.test(`${graphics}: the same pixels cost nothing, and a move costs little`, () => {
    const session = new Session(graphics);
    const showBallAt = (x: number) =>
      session.show((view) =>
        view.picture((picture) => {
          picture.place(noise(WIDTH, HEIGHT, Random.fromSeed(1)), 0, 0);
          picture.place(ball(0xffffff, 4), x, 8);
        })
      );
    const first = showBallAt(10);
    assert.equal(showBallAt(10), 0);
    assert.ok(showBallAt(11) < first / (graphics === "kitty" ? 100 : 8));
    if (graphics === "kitty") assert.deepEqual([session.terminal.received, session.terminal.placements.size], [2, 2]);
  });

  Deno.test(`${graphics}: words over a picture stay text, on the picture's colour or on their own paper`, () => {
    const session = new Session(graphics);
    session.show((view) => {
      view.picture((picture) => picture.rectangle(0, 0, WIDTH, HEIGHT, 0x208040));
      view.text(1, 1, "over");
      view.text(1, 2, "label", { paper: 0xff0000 });
    });
    assert.deepEqual([1, 2].map((y) => /\w+/.exec(session.terminal.lines[y])?.[0]), ["over", "label"]);
    assert.deepEqual([8, 15].map((y) => session.terminal.colourAt(7, y)), [0x208040, 0xff0000]);
  });

  Deno.test(`${graphics}: a printed picture lies over its own lines, and what follows comes below it`, () => {
    const { look } = new Session(graphics);
    const terminal = new ImageTerminal({ width: 14, height: 12 }, CELL);
    const page = new Page(look, 14, (line) => terminal.show(`${line}\r\n`), encodeWithImages);
    page.say("above");
    page.picture(10, 8, (view) => view.picture((picture) => picture.rectangle(5, 0, 45, 56, 0x3366cc)));
    page.say("below");
    assert.deepEqual([0, 9].map((y) => terminal.lines[y].trim()), ["above", "below"]);
    assert.deepEqual([terminal.colourAt(5, 7), terminal.colourAt(49, 62)], [0x3366cc, 0x3366cc]);
  });

  Deno.test(`${graphics}: a large frame comes in slices, and leaving at any of them leaves no image`, () => {
    const backdrop = noise(14 * 12, 6 * 24, Random.fromSeed(2));
    const draw = (view: View) => view.picture((picture) => picture.place(backdrop, 0, 0));
    for (const slices of [1, 2, Infinity]) {
      const session = new Session(graphics, { width: graphics === "kitty" ? 12 : 80, height: 24 });
      let count = 0;
      do session.show(draw, 1); while (++count < slices && session.encoder.isBehind);
      assert.equal(session.terminal.isEmpty, false);
      session.terminal.show(session.encoder.leave());
      assert.ok(session.terminal.isEmpty);
    }
  });
}

Deno.test("sixel: more colours than registers come out near enough", () => {
  const [session, canvas] = [new Session("sixel"), new Canvas(WIDTH, HEIGHT)];
  canvas.pixels.forEach((_, at) =>
    canvas.pixels[at] = mix(0x0000ff, 0xff0000, at % WIDTH / WIDTH) | at / WIDTH * 6 << 8
  );
  session.show((view) => view.picture((picture) => picture.place(canvas, 0, 0)));
  const errors = [...canvas.pixels].map((colour, at) =>
    distance(colour, session.terminal.colourAt(at % WIDTH, Math.floor(at / WIDTH)))
  );
  assert.ok(Math.max(...errors) < 3 * 30 ** 2, `${Math.max(...errors)}`);
});

Deno.test("sixel: costly scenery moves in every fourth frame and catches up, while the ball moves in each", () => {
  const session = new Session("sixel", { width: 20, height: 40 });
  const [scenery, dot] = [noise(200, 160, Random.fromSeed(2)), new Canvas(1, 1, 0xffffff)];
  scenery.rectangle(0, 0, 200, 4, 0xff0000);
  const showAt = (x: number, sceneryX = x) => {
    session.show((view) =>
      view.picture((picture) => {
        picture.place(scenery, sceneryX, 0, { isScenery: true });
        picture.place(dot, x, 200);
      })
    );
    assert.equal(session.terminal.colourAt(x, 200), 0xffffff);
    return range(60).find((left) => session.terminal.colourAt(left, 1) === 0xff0000);
  };
  assert.deepEqual(range(10).map((x) => showAt(x)), [0, 0, 0, 0, 4, 4, 4, 4, 8, 8]);
  assert.deepEqual(range(3).map(() => [showAt(9), session.encoder.isBehind]), [[8, true], [8, true], [9, false]]);
  assert.equal(showAt(9, 55), 55, "what has jumped is not held back");
});

Deno.test("kitty: the terminal's memory is bounded, however many images come and go", () => {
  const session = new Session("kitty");
  const showDots = (first: number, count: number, scale: number) =>
    session.show((view) =>
      view.picture((picture) =>
        range(count).forEach((n) => picture.place(new Canvas(1, 1, first + n), n, 0, { scale }))
      )
    );
  for (let frame = 0; frame < 45; frame++) showDots(frame * 50, 50, 1);
  assert.ok(session.terminal.received > MOST_STORED_IMAGES && session.terminal.images.size <= MOST_STORED_IMAGES);
  showDots(1500, 50, 1);
  for (let frame = 0; frame < 18; frame++) showDots(frame, 1, 1024);
  const stored = [...session.terminal.images.values()].reduce((sum, { width, height }) => sum + width * height, 0);
  assert.ok(stored <= MOST_STORED_PIXELS);
  assert.equal(session.terminal.colourAt(3, 3), 17);
});

Deno.test("half blocks take over while the link is slow, and the images are removed", async () => {
  const { look, terminal, cells } = new Session("kitty");
  const loaded = Promise.withResolvers<void>();
  const display = new Display(look, loaded.resolve);
  if (display.look.graphics !== "kitty") await loaded.promise;
  const showsImagesWhen = (isSlow: boolean) => {
    display.follow(look, isSlow);
    View.of({ cells, look: display.look, regions: [] }).fill(PAPER).picture((picture) =>
      picture.place(ball(255), 0, 0)
    );
    terminal.show(display.encode(cells, Infinity));
    assert.equal(terminal.lines[1].includes("▄"), isSlow);
    return !terminal.isEmpty;
  };
  assert.deepEqual([false, true, false].map(showsImagesWhen), [true, false, true]);
});
