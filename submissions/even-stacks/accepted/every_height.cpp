#include <bits/stdc++.h>
using namespace std;

int stacks[257];

int main() {
  int n, m, shed;
  scanf("%d %d %d", &n, &m, &shed);
  for (int i = 0; i < n * m; i++) {
    int height;
    scanf("%d", &height);
    stacks[height]++;
  }
  int least = INT_MAX, best = -1;
  for (int target = 0; target <= 256; target++) {
    int off = 0, on = 0;
    for (int height = 0; height <= 256; height++) {
      if (height > target) off += (height - target) * stacks[height];
      else on += (target - height) * stacks[height];
    }
    if (on <= shed + off && 2 * off + on <= least) least = 2 * off + on, best = target;
  }
  printf("%d %d\n", least, best);
}
