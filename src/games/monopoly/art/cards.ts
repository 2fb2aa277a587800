import { type Colour, mix } from "../../../base/colour.ts";
import { sum } from "../../../base/numbers.ts";
import type { Canvas } from "../../../ui/pixels/canvas.ts";
import { shortened, type Text, widthOf, wrapped } from "../../../ui/text.ts";
import { inkOn, THEME } from "../../../ui/theme.ts";
import type { View } from "../../../ui/view.ts";
import { drawPanel } from "../../../ui/widgets/panel.ts";
import { type Card, isProperty, money, type Property, type Square } from "../rules/board.ts";
import { BANK, type PublicState } from "../rules/state.ts";
import { costFacts, type Fact, groupFacts, landingFact, oddsFacts, placeNote, rentFacts } from "../text/deed.ts";
import { deckName, effectOf } from "../text/narration.ts";
import { cardColoursFor, DECK_COLOURS } from "./palette.ts";
import { PICTURE, type Pictures } from "./pictures.ts";
import { token } from "./tokens.ts";

const SLATE = 0x3a3f52;
const ODDS_INK = 0x14507a;

/** The height at which a deed has room for every line with some air between. */
const ROOMY_CARD = 19;
/** The cells that a label keeps, however long its value. */
const LEAST_LABEL = 9;

/** The card of any square: a property's deed, or what happens there. */
export function drawSquareCard(view: View, state: PublicState, square: Square, pictures: Pictures): void {
  if (isProperty(square)) return drawDeed(view, state, square);
  const { kind, name } = square;
  const colour = kind === "chance" || kind === "chest" ? DECK_COLOURS[kind] : SLATE;
  const body = drawBlank(view, name, colour, `square ${square.index}`);
  drawStory(body.splitAtRow(-1)[0], pictures.of(square), [placeNote(state, square)]);
  drawFact(body.row(body.height - 1), landingFact(state, square));
}

export function drawDrawnCard(view: View, { board }: PublicState, card: Card, pictures: Pictures): void {
  const name = deckName(board, card.deck);
  const body = drawBlank(view, name, DECK_COLOURS[card.deck], "");
  drawStory(body, pictures.of({ kind: card.deck, name }), [card.text, "", { text: effectOf(board, card), bold: true }]);
}

/** Draws the paper and the coloured head, and returns the rest. */
function drawBlank(view: View, title: string, colour: Colour, subtitle: string): View {
  const colours = cardColoursFor(view);
  if (view.look.colours === "none") {
    const inside = drawPanel(view, { title });
    if (subtitle) view.inset(2, 0).line(view.height - 1, ` ${subtitle} `, { align: "right" });
    return inside;
  }
  const [head, body] = view.fill(colours.paper, colours.ink).splitAtRow(view.height >= ROOMY_CARD ? 3 : 2);
  const ink = inkOn(colour);
  head.fill(colour, ink).line(head.height - 2, title, { ink, bold: true, align: "centre" });
  head.line(head.height - 1, subtitle, {
    ink: mix(ink, colour, view.look.colours === "16" ? 0 : 0.25),
    align: "centre",
  });
  return body.inset(view.width >= 30 ? 2 : 1, 0);
}

function drawStory(view: View, picture: Canvas | undefined, paragraphs: readonly Text[]): void {
  const lines = paragraphs.flatMap((paragraph) => wrapped(paragraph, view.width));
  const scale = picture && view.showsPixels
    ? Math.min(2, Math.floor((view.height - lines.length - 2) / PICTURE.rows))
    : 0;
  const pictureRows = scale > 0 ? scale * PICTURE.rows + 1 : 0;
  const top = Math.max(0, Math.ceil((view.height - pictureRows - lines.length) / 2));
  if (picture && scale > 0) {
    const enlarged = picture.resized(picture.width * scale, picture.height * scale);
    view.paint(enlarged, (view.width - PICTURE.width * scale) / 2, top);
  }
  lines.forEach((line, y) =>
    view.line(top + pictureRows + y, line, { ink: cardColoursFor(view).ink, align: "centre" })
  );
}

function drawDeed(view: View, state: PublicState, property: Property): void {
  const { name, group, index, price } = property;
  const colours = cardColoursFor(view);
  const body = drawBlank(view, name, group.colour, `${group.name} · ${money(state, price)}`);
  const blocks = [
    { facts: rentFacts(state, property), ink: colours.ink },
    { facts: costFacts(state, property), ink: colours.faint },
    { facts: oddsFacts(state, property), ink: ODDS_INK },
  ].filter(({ facts }) => facts.length > 0);
  const spareRows = (): number => body.height - 1 - sum(blocks.map(({ facts }) => facts.length));
  const others = groupFacts(state, property);
  if (others.length > 0 && spareRows() > others.length + blocks.length) {
    blocks.push({ facts: others, ink: colours.faint });
  }
  const spare = spareRows();
  let y = spare >= blocks.length + 2 ? 1 : 0;
  body.line(y++, statusOf(state, index), { ink: colours.ink, bold: true, align: "centre" });
  blocks.forEach(({ facts, ink }, block) => {
    if (spare >= blocks.length - block) body.line(y++, "─".repeat(body.width), { ink: colours.rule });
    for (const fact of facts) drawFact(body.row(y++), fact, ink);
  });
}

function statusOf(state: PublicState, square: number): Text {
  const { owner, isMortgaged } = state.deeds[square];
  if (owner === BANK) return "For sale";
  return [token(state, owner), isMortgaged ? " Mortgaged by " : " Owned by ", state.players[owner].name];
}

function drawFact(view: View, fact: Fact, colour?: Colour): void {
  const { label, isCurrent } = fact;
  const value = shortened(fact.value, Math.max(10, view.width - Math.min(LEAST_LABEL, widthOf(label)) - 1));
  const usualInk = view.look.colours === "none" ? THEME.text : colour ?? cardColoursFor(view).ink;
  const ink = isCurrent ? THEME.onColour : usualInk;
  if (isCurrent) view.fill(THEME.accent, ink);
  const [labelPart] = view.splitAtColumn(Math.max(LEAST_LABEL, view.width - widthOf(value) - 1));
  labelPart.line(0, isCurrent ? `▸ ${label}` : label, { ink, bold: isCurrent });
  view.line(0, value, { ink, bold: isCurrent, align: "right" });
}
