export function trap(height: number[]): number {
  let wall = 0;
  return height.reduce((water, column) => {
    wall = Math.max(wall, column);
    return water + wall - column;
  }, 0);
}
