/** Counts an island at its first cell, and then turns all of it into water. */
export function numIslands(grid: string[][]): number {
  const waiting: [row: number, column: number][] = [];

  function sink(row: number, column: number): void {
    if (grid[row]?.[column] !== '1') return;
    grid[row][column] = '0';
    waiting.push([row, column]);
  }

  let islands = 0;
  for (const [startRow, cells] of grid.entries()) {
    for (const startColumn of cells.keys()) {
      if (cells[startColumn] === '0') continue;
      islands++;
      sink(startRow, startColumn);
      for (let cell = waiting.pop(); cell; cell = waiting.pop()) {
        const [row, column] = cell;
        sink(row - 1, column);
        sink(row + 1, column);
        sink(row, column - 1);
        sink(row, column + 1);
      }
    }
  }
  return islands;
}
