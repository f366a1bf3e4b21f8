#include <stdlib.h>
#include <string.h>

// Writes a region at `end` and returns the new end. Four equal digits are taken back and merged.
static char* encode(int** image, int top, int left, int size, char* end) {
  if (size == 1) {
    *end = '0' + image[top][left];
    return end + 1;
  }
  char* start = end;
  *end++ = 'X';
  int half = size / 2;
  for (int quarter = 0; quarter < 4; quarter++) {
    end = encode(image, top + quarter / 2 * half, left + quarter % 2 * half, half, end);
  }
  if (memcmp(start, "X0000", 5) != 0 && memcmp(start, "X1111", 5) != 0) return end;
  start[0] = start[1];
  return start + 1;
}

char* decompression(int** image, int imageSize, int* imageColSize) {
  char* answer = malloc(2 * imageSize * imageColSize[0] + 1);
  *encode(image, 0, 0, imageSize, answer) = '\0';
  return answer;
}
