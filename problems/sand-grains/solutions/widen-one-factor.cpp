#include <iostream>
using namespace std;

int main() {
  int n;
  cin >> n;

  long long total = 0;
  for (int i = 0; i < n; i++) {
    int sacks, grains;
    cin >> sacks >> grains;
    // One factor of 64 bits makes the whole multiplication 64 bits wide.
    total += static_cast<long long>(sacks) * grains;
  }
  cout << total << '\n';
  return 0;
}
