export function decompression(image: number[][]): string {
  function compress(top: number, left: number, size: number): string {
    if (size === 1) return String(image[top][left]);
    const half = size / 2;
    const quarters = [
      compress(top, left, half),
      compress(top, left + half, half),
      compress(top + half, left, half),
      compress(top + half, left + half, half),
    ];
    if (quarters.every((quarter) => quarter === quarters[0])) return quarters[0];
    return `X${quarters.join('')}`;
  }

  return compress(0, 0, image.length);
}
