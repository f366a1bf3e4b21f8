#include <stdio.h>

int main(void) {
  int width, depth, gate;
  scanf("%d %d %d", &width, &depth, &gate);

  printf("%d\n", width + depth + width + depth - gate);
  return 0;
}
