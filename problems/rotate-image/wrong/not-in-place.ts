export function rotate(matrix: number[][]): number[][] {
  return matrix.map((_, column) => matrix.map((cells) => cells[column]).reverse());
}
