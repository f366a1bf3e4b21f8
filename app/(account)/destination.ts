/** Where to go after signing in. Only a path of this site is believed. */
export function destinationOf(next: string | string[] | undefined): string {
  return typeof next === 'string' && /^(\/(?!%2e)[\w%-][\w%.-]*)+$/i.test(next) ? next : '/';
}
