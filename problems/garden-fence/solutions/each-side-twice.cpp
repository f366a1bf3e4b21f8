#include <iostream>
using namespace std;

int main() {
  int width, depth, gate;
  cin >> width >> depth >> gate;

  cout << 2 * width + 2 * depth - gate << '\n';
  return 0;
}
