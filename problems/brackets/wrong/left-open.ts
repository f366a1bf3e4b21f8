export function isValid(s: string): boolean {
  const open: string[] = [];
  for (const bracket of s) {
    if ('([{'.includes(bracket)) open.push(bracket);
    else if (!['()', '[]', '{}'].includes(`${open.pop()}${bracket}`)) return false;
  }
  return true;
}
