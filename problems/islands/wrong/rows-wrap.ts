export function numIslands(grid: string[][]): number {
  const [cells, width] = [grid.flat(), grid[0].length];
  function sink(at: number): boolean {
    if (cells[at] !== '1') return false;
    cells[at] = '0';
    for (const step of [1, -1, width, -width]) sink(at + step);
    return true;
  }
  return cells.filter((_, at) => sink(at)).length;
}
