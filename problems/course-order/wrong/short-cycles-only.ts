export function canFinish(_numCourses: number, prerequisites: number[][]): boolean {
  const rules = new Set(prerequisites.map(([course, before]) => `${course} ${before}`));
  return prerequisites.every(([course, before]) => !rules.has(`${before} ${course}`));
}
