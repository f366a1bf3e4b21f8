#include <stdbool.h>
#include <stdio.h>

static int paper[128][128];
static int pieces[2];

static bool is_one_color(int top, int left, int size) {
  for (int row = top; row < top + size; row++) {
    for (int column = left; column < left + size; column++) {
      if (paper[row][column] != paper[top][left]) return false;
    }
  }
  return true;
}

static void cut(int top, int left, int size) {
  if (is_one_color(top, left, size)) {
    pieces[paper[top][left]]++;
    return;
  }
  int half = size / 2;
  for (int quarter = 0; quarter < 4; quarter++) {
    cut(top + quarter / 2 * half, left + quarter % 2 * half, half);
  }
}

int main(void) {
  int n;
  scanf("%d", &n);
  for (int row = 0; row < n; row++) {
    for (int column = 0; column < n; column++) scanf("%d", &paper[row][column]);
  }
  cut(0, 0, n);
  printf("%d\n%d\n", pieces[0], pieces[1]);
  return 0;
}
