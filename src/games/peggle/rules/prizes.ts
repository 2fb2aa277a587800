export const PRIZE_POINTS = 10_000;

/** What the wheel can stop at, each as likely as the others. */
export const PRIZES = {
  ball: { name: "Free ball" },
  triple: { name: "Triple score" },
  points: { name: "10,000 points" },
  power: { name: "Another power" },
} as const;
export type Prize = keyof typeof PRIZES;
export const PRIZE_WORDS = Object.keys(PRIZES) as readonly Prize[];
