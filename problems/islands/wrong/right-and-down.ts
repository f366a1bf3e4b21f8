export function numIslands(grid: string[][]): number {
  function sink(r: number, c: number): boolean {
    if (grid[r]?.[c] !== '1') return false;
    grid[r][c] = '0';
    sink(r + 1, c);
    sink(r, c + 1);
    return true;
  }
  return grid.flatMap((row, r) => row.filter((_, c) => sink(r, c))).length;
}
