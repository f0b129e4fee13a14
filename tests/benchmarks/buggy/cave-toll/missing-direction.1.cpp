// Model-written. Bug: a table filled from above and from the left only allows moves down and right.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    for (int k = 1; cin >> n && n != 0; k++) {
        vector<vector<int>> dp(n, vector<int>(n));
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                int toll;
                cin >> toll;
                if (i == 0 && j == 0) dp[i][j] = toll;
                else if (i == 0) dp[i][j] = dp[i][j - 1] + toll;
                else if (j == 0) dp[i][j] = dp[i - 1][j] + toll;
                else dp[i][j] = min(dp[i - 1][j], dp[i][j - 1]) + toll;
            }
        }
        cout << "Problem " << k << ": " << dp[n - 1][n - 1] << "\n";
    }
    return 0;
}
