import { dollars } from "../../../../base/words.ts";
import { type Colour, mix } from "../../../../terminal/colour.ts";
import { type Text, widthOf, wrapped } from "../../../../ui/text.ts";
import { inkOn, THEME } from "../../../../ui/theme.ts";
import type { View } from "../../../../ui/view.ts";
import { drawPanel } from "../../../../ui/widgets/panel.ts";
import { type Card, isProperty, type Property, type Square } from "../../rules/board.ts";
import { BANK, type Table } from "../../rules/state.ts";
import { costFacts, type Fact, landingFact, oddsFacts, placeNote, rentFacts } from "../../words/deed.ts";
import { deckName, effectOf } from "../../words/narration.ts";
import { DECK_COLOURS, stockFor } from "../palette.ts";
import { PICTURE, pictureOf } from "../pictures.ts";
import { token } from "../tokens.ts";

const SLATE = 0x3a3f52;

/** The height at which a deed has room for every line with some air between. */
export const ROOMY_CARD = 19;

/** The card of any square: a property's deed, or what happens there. */
export function drawSquareCard(view: View, table: Table, square: Square): void {
  if (isProperty(square)) return drawDeed(view, table, square);
  const { kind, name } = square;
  const body = drawBlank(
    view,
    name,
    kind === "chance" || kind === "chest" ? DECK_COLOURS[kind] : SLATE,
    `square ${square.index}`,
  );
  drawStory(body.splitAtRow(-1)[0], square, [placeNote(table, square)]);
  drawFact(body.row(body.height - 1), landingFact(table, square));
}

export function drawDrawnCard(view: View, { board }: Table, card: Card): void {
  const body = drawBlank(view, deckName(board, card.deck), DECK_COLOURS[card.deck], "");
  drawStory(body, { kind: card.deck }, [card.text, "", { text: effectOf(board, card), bold: true }]);
}

/** Draws the paper and the coloured head, and returns the rest. */
function drawBlank(view: View, title: string, colour: Colour, subtitle: string): View {
  const stock = stockFor(view);
  if (view.look.colours === "none") return drawPanel(view, { title }).inset(1, 0);
  const [head, body] = view.fill(stock.paper, stock.ink).splitAtRow(view.height >= ROOMY_CARD ? 3 : 2);
  const ink = inkOn(colour);
  head.fill(colour, ink).line(head.height - 2, title, { ink, bold: true, align: "centre" });
  head.line(head.height - 1, subtitle, {
    ink: mix(ink, colour, view.look.colours === "16" ? 0 : 0.25),
    align: "centre",
  });
  return body.inset(view.width >= 30 ? 2 : 1, 0);
}

function drawStory(view: View, square: Pick<Square, "kind">, paragraphs: readonly Text[]): void {
  const lines = paragraphs.flatMap((paragraph) => wrapped(paragraph, view.width));
  const picture = view.showsPixels ? pictureOf(square) : undefined;
  const scale = picture ? Math.min(2, Math.floor((view.height - lines.length - 2) / PICTURE.rows)) : 0;
  const pictureRows = scale > 0 ? scale * PICTURE.rows + 1 : 0;
  const top = Math.max(0, Math.ceil((view.height - pictureRows - lines.length) / 2));
  if (picture && scale > 0) {
    view.paint(
      picture.resized(picture.width * scale, picture.height * scale),
      (view.width - PICTURE.width * scale) / 2,
      top,
    );
  }
  lines.forEach((line, y) => view.line(top + pictureRows + y, line, { ink: stockFor(view).ink, align: "centre" }));
}

function drawDeed(view: View, table: Table, property: Property): void {
  const { name, group, index, price } = property;
  const stock = stockFor(view);
  const body = drawBlank(view, name, group.colour, `${group.name} · ${dollars(price)}`);
  const { owner, isMortgaged } = table.deeds[index];
  const [rents, costs, odds] = [rentFacts(table, property), costFacts(table, property), oddsFacts(table, property)];
  const spare = body.height - 1 - rents.length - costs.length - odds.length;
  const status: Text = owner === BANK
    ? `For sale at ${dollars(price)}`
    : [token(table, owner), isMortgaged ? " Mortgaged by " : " ", table.players[owner].name];
  let y = spare >= 4 ? 1 : 0;
  body.line(y++, status, { ink: stock.ink, bold: true, align: "centre" });
  [rents, costs, odds].filter((facts) => facts.length > 0).forEach((facts, block) => {
    if (spare > 2 - block) body.line(y++, "─".repeat(body.width), { ink: stock.rule });
    for (const fact of facts) {
      drawFact(body.row(y++), fact, facts === costs ? stock.faint : facts === odds ? ODDS_INK : undefined);
    }
  });
}

const ODDS_INK = 0x14507a;

function drawFact(view: View, { label, value, isCurrent }: Fact, colour?: Colour): void {
  const isMono = view.look.colours === "none";
  const ink = isCurrent ? THEME.onColour : isMono ? THEME.text : colour ?? stockFor(view).ink;
  if (isCurrent) view.fill(THEME.accent, ink);
  view.splitAtColumn(-widthOf(value))[0].line(0, isCurrent ? `▸ ${label}` : label, { ink, bold: isCurrent });
  view.line(0, value, { ink, bold: isCurrent, align: "right" });
}
