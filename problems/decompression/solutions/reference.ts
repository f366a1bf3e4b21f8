/** Works top-down, naming each region by its top-left pixel and its side instead of copying it. */
export function decompression(image: number[][]): string {
  function hasOneColor(top: number, left: number, size: number): boolean {
    for (let row = top; row < top + size; row++) {
      for (let column = left; column < left + size; column++) {
        if (image[row][column] !== image[top][left]) return false;
      }
    }
    return true;
  }

  function compress(top: number, left: number, size: number): string {
    if (hasOneColor(top, left, size)) return String(image[top][left]);
    const half = size / 2;
    return (
      'X' +
      compress(top, left, half) +
      compress(top, left + half, half) +
      compress(top + half, left, half) +
      compress(top + half, left + half, half)
    );
  }

  return compress(0, 0, image.length);
}
