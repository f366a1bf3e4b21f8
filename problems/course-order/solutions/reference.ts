/** Takes every course whose prerequisites are all passed, until none is left to take. */
export function canFinish(numCourses: number, prerequisites: number[][]): boolean {
  const unmet = new Array<number>(numCourses).fill(0);
  const waitingFor = unmet.map((): number[] => []);
  for (const [course, before] of prerequisites) {
    unmet[course]++;
    waitingFor[before].push(course);
  }

  const order = [...unmet.keys()].filter((course) => unmet[course] === 0);
  // The loop also reaches the courses that it appends, so the array serves as a queue.
  for (const passed of order) {
    for (const course of waitingFor[passed]) {
      unmet[course]--;
      if (unmet[course] === 0) order.push(course);
    }
  }
  return order.length === numCourses;
}
