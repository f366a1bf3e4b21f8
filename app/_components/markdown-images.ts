export function imagePath(slug: string, name: string): string {
  return `/problems/${slug}/images/${encodeURIComponent(name)}`;
}

/** The name of the problem's image that an address in Markdown means, or null if it leads elsewhere. */
export function imageNameOf(address: string): string | null {
  if (address === '' || /^(?:[a-z][a-z\d+.-]*:|\/)/i.test(address)) return null;
  const name = address.slice(address.lastIndexOf('/') + 1);
  try {
    return decodeURIComponent(name).normalize();
  } catch {
    return name;
  }
}
