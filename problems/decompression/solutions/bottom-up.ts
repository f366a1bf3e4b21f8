/** Compresses the quarters first and merges them afterwards, so each pixel is read once. */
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
    const text = quarters.join('');
    // Only four equal digits merge: four equal mixed quarters are still a mixed region.
    return text === '0000' || text === '1111' ? text[0] : `X${text}`;
  }

  return compress(0, 0, image.length);
}
