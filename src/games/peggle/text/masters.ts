import type { Power } from "../rules/power_words.ts";

/** Who teaches a power in the adventure, and what they say. */
export interface Master {
  readonly name: string;
  readonly title: string;
  readonly greeting: string;
  /** How to get the most from the power. */
  readonly advice: string;
  /** When the power is used, when a level is won, and when a shot or a level is lost. */
  readonly cry: string;
  readonly praise: string;
  readonly comfort: string;
}

export const MASTERS: Readonly<Record<Power, Master>> = {
  explosion: {
    name: "Tuck",
    title: "the mole of Cinder Hill",
    greeting: "Forty years down the mine, and I never met a peg that would not budge.",
    advice: "Save a green peg until the orange ones stand thick around it.",
    cry: "Mind your whiskers!",
    praise: "Clean as a new tunnel.",
    comfort: "Dust yourself off. Dig again.",
  },
  spooky: {
    name: "Lady Wisp",
    title: "of the empty castle",
    greeting: "Do come in. Nobody leaves this house for good, dear, not even a ball.",
    advice: "A ball comes back in just above where it fell, so mind where that is.",
    cry: "Back so soon?",
    praise: "I could die again of joy.",
    comfort: "It is never quite the end.",
  },
  guide: {
    name: "Captain Wick",
    title: "keeper of the light",
    greeting: "Any fool can see the first rock. A keeper sees the one behind it.",
    advice: "Take a green peg early, and turn finely until the bounce lands on orange.",
    cry: "Light ahead!",
    praise: "Safe in harbour.",
    comfort: "Fog. It happens to us all.",
  },
  multiball: {
    name: "Otto",
    title: "juggler of the reef",
    greeting: "One ball? How sad. Whatever do you do with your other arms?",
    advice: "Hit a green peg high up, so that both balls have far to fall.",
    cry: "And another!",
    praise: "Eight thumbs up!",
    comfort: "I drop things all day.",
  },
  pyramid: {
    name: "Sahra",
    title: "builder of the dunes",
    greeting: "In the desert we waste nothing. Build wide, and catch every drop.",
    advice: "Fire while the bucket comes toward you, and the shot may cost nothing.",
    cry: "Wider! Wider!",
    praise: "That will stand for ages.",
    comfort: "Sand slips. Stone stays.",
  },
  flippers: {
    name: "Nilas",
    title: "champion of the ice",
    greeting: "They said that these wings were no use. Watch this.",
    advice: "Click or fire again to flip. Wait until the ball is near the tip.",
    cry: "Flip it! Flip it!",
    praise: "Who says we cannot fly?",
    comfort: "Slippery, is it not?",
  },
  flower: {
    name: "Mabel",
    title: "gardener of the meadow",
    greeting: "Visit one flower kindly, and the whole meadow hears of it.",
    advice: "The nearest orange pegs bloom, even behind a wall. Use it while many are left.",
    cry: "Bloom, my dears!",
    praise: "Sweet as honey.",
    comfort: "There is always next spring.",
  },
  wheel: {
    name: "Rocco",
    title: "king of the fair",
    greeting: "Roll up! Every spin a winner, and hardly any of them rigged.",
    advice: "Spin in the middle of a long shot: three times a lot is a fortune.",
    cry: "Round she goes!",
    praise: "We have a winner!",
    comfort: "No refunds. Another go?",
  },
  fireball: {
    name: "Nova",
    title: "catcher of comets",
    greeting: "I have computed the shortest way past an obstacle. It is through.",
    advice: "A fireball does not bounce off pegs. Lay its curve along a row of them.",
    cry: "Ignition.",
    praise: "Result: delight.",
    comfort: "Recalculating.",
  },
  zen: {
    name: "Old Moss",
    title: "of the still pond",
    greeting: "Sit. Breathe. The ball already knows the way.",
    advice: "Aim roughly at the hardest peg, and let go. I will see to the rest.",
    cry: "Be still.",
    praise: "Not a ripple is left.",
    comfort: "The pond is in no hurry.",
  },
};
