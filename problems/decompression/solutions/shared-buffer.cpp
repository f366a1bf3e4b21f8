#include <string>
#include <vector>

using Image = std::vector<std::vector<int>>;

// Appends the text of one region. Every call writes to the same string, so no texts are joined.
void compress(const Image& image, int top, int left, int size, std::string& text) {
  if (size == 1) {
    text += image[top][left] == 0 ? '0' : '1';
    return;
  }

  const auto start = text.size();
  const int half = size / 2;
  text += 'X';
  compress(image, top, left, half, text);
  compress(image, top, left + half, half, text);
  compress(image, top + half, left, half, text);
  compress(image, top + half, left + half, half, text);

  // Four equal digits mean that the split was not needed, so one digit replaces it.
  if (text.compare(start, 5, "X0000") == 0) {
    text.replace(start, 5, "0");
  } else if (text.compare(start, 5, "X1111") == 0) {
    text.replace(start, 5, "1");
  }
}

std::string decompression(const Image& image) {
  std::string text;
  compress(image, 0, 0, static_cast<int>(image.size()), text);
  return text;
}
