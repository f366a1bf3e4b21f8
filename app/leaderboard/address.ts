export type BoardQuery = Record<string, string | number | undefined>;

const DEFAULTS: BoardQuery = { limit: 50, cursor: 0, period: 'all', measure: 'cpuMs' };

export function withQuery(path: string, query: BoardQuery): string {
  const given = Object.entries(query).filter(([key, value]) => value && value !== DEFAULTS[key]);
  const search = new URLSearchParams(given.map(([key, value]) => [key, `${value}`])).toString();
  return search ? `${path}?${search}` : path;
}
