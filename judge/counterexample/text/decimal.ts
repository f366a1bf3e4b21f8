// A number in a text is kept exactly, as a whole number of its last decimal place.

const DECIMAL = /^-?(?:0|[1-9]\d{0,39})(?:\.(\d{1,20}))?$/;

/** Null if the word is no number. One that begins with a needless 0 is a code. */
export function placesOf(word: string): number | null {
  const match = DECIMAL.exec(word);
  return match && (match.at(1)?.length ?? 0);
}

/** Decimals beyond `places` are dropped. */
export function toUnits(word: string, places: number): bigint {
  const [whole, fraction = ''] = word.split('.');
  return BigInt(whole + fraction.padEnd(places, '0').slice(0, places));
}

export function fromUnits(units: bigint, places: number): string {
  if (places === 0) return `${units}`;
  const digits = `${magnitudeOf(units)}`.padStart(places + 1, '0');
  return `${units < 0n ? '-' : ''}${digits.slice(0, -places)}.${digits.slice(-places)}`;
}

export function unitsInOne(places: number): bigint {
  return 10n ** BigInt(places);
}

export function magnitudeOf(number: bigint): bigint {
  return number < 0n ? -number : number;
}

export function ascending(one: bigint, other: bigint): number {
  return Number(one > other) - Number(one < other);
}
