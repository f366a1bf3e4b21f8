export function trap(height: number[]): number {
  let [water, pool, wall] = [0, 0, 0];
  for (const column of height) {
    if (column < wall) pool += wall - column;
    else [water, pool, wall] = [water + pool, 0, column];
  }
  return water;
}
