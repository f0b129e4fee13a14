// Computes the binomial coefficient in 32 bits.
// hint en: The answer fits in 32 bits, but the products on the way to it do not. Use 64 bits, and divide after each multiplication.
// hint ko: 답은 32비트에 들어가지만 계산 도중의 곱은 그렇지 않습니다. 64비트 정수를 쓰고, 곱할 때마다 바로 나누세요.
class Solution {
 public:
  int uniquePaths(int m, int n) {
    int ways = 1;
    for (int k = 1; k < m; k++) ways = ways * (n - 1 + k) / k;
    return ways;
  }
};
