/** An exact fraction with a positive denominator. It is reduced only when it is written out. */
export interface Fraction {
  readonly top: bigint;
  readonly bottom: bigint;
}

export function fraction(top: bigint | number, bottom: bigint | number = 1n): Fraction {
  return { top: BigInt(top), bottom: BigInt(bottom) };
}

export const NEVER: Fraction = fraction(0);
export const CERTAIN: Fraction = fraction(1);

function gcd(first: bigint, second: bigint): bigint {
  let [a, b] = [first < 0n ? -first : first, second];
  while (b > 0n) [a, b] = [b, a % b];
  return a;
}

export function plus(a: Fraction, b: Fraction): Fraction {
  if (a.bottom === b.bottom) return { top: a.top + b.top, bottom: a.bottom };
  const shared = gcd(a.bottom, b.bottom);
  return { top: a.top * (b.bottom / shared) + b.top * (a.bottom / shared), bottom: (a.bottom / shared) * b.bottom };
}

export function times(a: Fraction, b: Fraction): Fraction {
  return { top: a.top * b.top, bottom: a.bottom * b.bottom };
}

/** The chance that it does not happen. */
export function complement({ top, bottom }: Fraction): Fraction {
  return { top: bottom - top, bottom };
}

/** In lowest terms, as in "91/216" or "1/1". */
export function fractionText({ top, bottom }: Fraction): string {
  const shared = gcd(top, bottom);
  return `${top / shared}/${bottom / shared}`;
}

export function toNumber({ top, bottom }: Fraction): number {
  if (top < 0n) return -toNumber({ top: -top, bottom });
  // Either part alone can be past the largest double, so the division is done on whole numbers.
  const shift = Math.max(0, 64 + 4 * (bottom.toString(16).length - top.toString(16).length));
  return Number((top << BigInt(shift)) / bottom) * 2 ** -shift;
}
