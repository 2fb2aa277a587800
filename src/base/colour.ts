/** 0xRRGGBB. */
export type Colour = number;

export function rgb(red: number, green: number, blue: number): Colour {
  return red << 16 | green << 8 | blue;
}

/** The colour that lies `share` (0 to 1) of the way from `from` to `to`. */
export function mix(from: Colour, to: Colour, share: number): Colour {
  const weight = share <= 0 ? 0 : share >= 1 ? 256 : (share * 256 + 0.5) | 0;
  const redAndBlue = ((from & 0xff00ff) * (256 - weight) + (to & 0xff00ff) * weight) >>> 8;
  const green = ((from & 0xff00) * (256 - weight) + (to & 0xff00) * weight) >>> 8;
  return redAndBlue & 0xff00ff | green & 0xff00;
}

export function lighten(colour: Colour, share: number): Colour {
  return mix(colour, 0xffffff, share);
}

export function darken(colour: Colour, share: number): Colour {
  return mix(colour, 0x000000, share);
}

/** How light a colour looks, from 0 to 255. */
export function brightness(colour: Colour): number {
  return ((colour >> 16 & 255) * 77 + (colour >> 8 & 255) * 150 + (colour & 255) * 29) >> 8;
}

/** Its place on the colour wheel, in sixths from red. A grey has none. */
export function hueOf(colour: Colour): number {
  const [red, green, blue] = [colour >> 16 & 255, colour >> 8 & 255, colour & 255];
  const most = Math.max(red, green, blue);
  const chroma = most - Math.min(red, green, blue);
  if (most === red) return ((green - blue) / chroma + 6) % 6;
  return most === green ? (blue - red) / chroma + 2 : (red - green) / chroma + 4;
}

/** Squared, over red, green and blue. */
export function distance(a: Colour, b: Colour): number {
  const red = (a >> 16) - (b >> 16);
  const green = (a >> 8 & 255) - (b >> 8 & 255);
  const blue = (a & 255) - (b & 255);
  return red * red + green * green + blue * blue;
}
