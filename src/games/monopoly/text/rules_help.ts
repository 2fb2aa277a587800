import { money } from "../rules/board.ts";
import { SIMPLE_BASE_RENT } from "../rules/holdings.ts";
import type { PublicState } from "../rules/state.ts";
import { houseRulesSentence } from "./standing.ts";

export interface HelpChapter {
  readonly heading: string;
  readonly paragraphs: readonly string[];
}

type Terms = Pick<PublicState, "board" | "rules" | "houseRules">;

/** The rules of the game in hand, for `?` and for `help` in plain mode. */
export function rulesHelp(terms: Terms): HelpChapter[] {
  const turn = {
    heading: `The ${terms.rules.name} rules`,
    paragraphs: [
      `Roll and move. Passing or landing on Go pays ${
        money(terms, terms.board.salary)
      }. A double earns another roll, but ` +
      "the third running sends you to jail. The last player left wins.",
      ...houseRulesSentence(terms),
    ],
  };
  const extras = [
    ...terms.rules.isOfficial ? OFFICIAL_CHAPTERS : [],
    ...terms.houseRules["speed-die"] ? [SPEED_DIE] : [],
  ];
  return [turn, ...terms.rules.hasDealing ? classicChapters(terms) : simpleChapters(terms), ...extras, ODDS];
}

function simpleChapters(terms: Terms): HelpChapter[] {
  return [{
    heading: "Rent",
    paragraphs: [
      `Buy a free property or pass. Rent is ${money(terms, SIMPLE_BASE_RENT)} plus a tenth of the price: ` +
      "doubled for a whole colour group or both " +
      "utilities, and for a railroad multiplied by the number that its owner has.",
      "If you cannot pay, you are out. The creditor gets your cash, and your properties are for sale again.",
    ],
  }, {
    heading: "Jail",
    paragraphs: [
      "Roll each turn. A double or the third failure frees you, and you move by that roll. A kept card frees you at once.",
    ],
  }];
}

function classicChapters({ board, rules }: Terms): HelpChapter[] {
  return [{
    heading: "Buying and building",
    paragraphs: [
      "A property that you pass is auctioned. A whole colour group doubles the rent of its bare streets, and lets you " +
      "build, evenly: four houses, then a hotel. Buildings are sold back evenly at half price.",
      "A mortgage raises half the price and stops the rent. Lifting it costs 10% more. Properties, cash and jail cards " +
      `can be traded, and a mortgage goes along${rules.isOfficial ? "" : " at no fee"}. ` +
      "A group with buildings can be neither mortgaged nor traded.",
    ],
  }, {
    heading: "Jail",
    paragraphs: [
      `Pay ${money({ board }, board.fine)}, use a kept card, or roll for a double. ` +
      "After the third failure you pay, and move by that roll.",
    ],
  }, {
    heading: "Debts",
    paragraphs: [
      "Sell, mortgage or trade until you have the money; the debt is then paid by itself. If you go bankrupt, the " +
      "creditor gets all that you have. The bank auctions what it gets.",
    ],
  }];
}

const OFFICIAL_CHAPTERS: readonly HelpChapter[] = [{
  heading: "Out of turn",
  paragraphs: [
    "Anybody may build, sell, mortgage and trade between any two rolls, in jail too. The bots wait once you have begun.",
    "Whoever receives a mortgaged property pays 10% at once. Until the next roll it can be lifted for the principal.",
  ],
}, {
  heading: "Auctions",
  paragraphs: [
    "Whoever has passed may bid again, until all the others have passed on the highest bid. When more players could " +
    "take a house or a hotel than the bank has, the one that is asked for is auctioned.",
  ],
}];

const SPEED_DIE: HelpChapter = {
  heading: "The Speed Die",
  paragraphs: [
    "You throw it once you have passed Go, but not in jail. 1, 2 and 3 add to the move. The bus lets you move by " +
    "either die or by both. The bonus, after the usual move, takes you on to the next property for sale, or else to " +
    "the next rent. Three alike take you anywhere, with no further roll. Only the two dice make a double.",
  ],
};

const ODDS: HelpChapter = {
  heading: "The odds on a deed",
  paragraphs: [
    "They give the share of all rolls that end on the square, and how many of your turns it takes, on average, until " +
    "the rivals' rent has paid back the property or its next house.",
  ],
};
