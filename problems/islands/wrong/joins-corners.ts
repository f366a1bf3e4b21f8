export function numIslands(grid: string[][]): number {
  function sink(r: number, c: number): boolean {
    if (grid[r]?.[c] !== '1') return false;
    grid[r][c] = '0';
    for (const down of [-1, 0, 1]) for (const right of [-1, 0, 1]) sink(r + down, c + right);
    return true;
  }
  return grid.flatMap((row, r) => row.filter((_, c) => sink(r, c))).length;
}
