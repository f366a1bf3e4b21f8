/** As a listing numbers them. */
export function linesOf(source: string): string[] {
  return source.replace(/\r?\n$/, '').split(/\r\n?|\n/);
}
