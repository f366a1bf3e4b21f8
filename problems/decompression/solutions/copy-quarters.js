/**
 * Follows the definition word for word. Copying each quarter and comparing regions as JSON is
 * wasteful, but easy to get right and still within the limits.
 *
 * @param {number[][]} image
 * @returns {string}
 */
function decompression(image) {
  const color = image[0][0];
  const plain = image.map((row) => row.map(() => color));
  if (JSON.stringify(image) === JSON.stringify(plain)) return String(color);

  const half = image.length / 2;
  const upper = image.slice(0, half);
  const lower = image.slice(half);
  const quarters = [
    upper.map((row) => row.slice(0, half)),
    upper.map((row) => row.slice(half)),
    lower.map((row) => row.slice(0, half)),
    lower.map((row) => row.slice(half)),
  ];
  return 'X' + quarters.map(decompression).join('');
}
