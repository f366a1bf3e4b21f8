/** JSON as UTF-8, in pieces, so that a large part can be encoded once for many readers. */
export class EncodedJson {
  constructor(readonly pieces: Buffer[]) {}

  static of(value: unknown): EncodedJson {
    return value instanceof EncodedJson
      ? value
      : new EncodedJson([Buffer.from(JSON.stringify(value))]);
  }

  /** Encodes an object that has fields, and returns the function that adds one more to it. */
  static extending(shared: object, field: string): (value: unknown) => EncodedJson {
    const start = Buffer.from(`${JSON.stringify(shared).slice(0, -1)},${JSON.stringify(field)}:`);
    return (value) => new EncodedJson([start, Buffer.from(`${JSON.stringify(value)}}`)]);
  }

  /** For two that were made in the same way. */
  equals(other: EncodedJson): boolean {
    return this.pieces.every((piece, index) => piece.equals(other.pieces[index]));
  }
}
