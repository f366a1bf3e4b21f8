let result = '';

export function decompression(image: number[][]): string {
  function hasOneColor(top: number, left: number, size: number): boolean {
    for (let row = top; row < top + size; row++) {
      for (let column = left; column < left + size; column++) {
        if (image[row][column] !== image[top][left]) return false;
      }
    }
    return true;
  }

  function compress(top: number, left: number, size: number): void {
    if (hasOneColor(top, left, size)) {
      result += image[top][left];
      return;
    }
    const half = size / 2;
    result += 'X';
    compress(top, left, half);
    compress(top, left + half, half);
    compress(top + half, left, half);
    compress(top + half, left + half, half);
  }

  compress(0, 0, image.length);
  return result;
}

console.log(
  decompression([
    [1, 0, 1, 1],
    [0, 1, 1, 1],
    [0, 0, 1, 1],
    [0, 0, 0, 0],
  ]),
);
