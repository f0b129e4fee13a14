// Model-written. Bug: no newline is printed after an answer, so the answers of several farms run together.
#include <bits/stdc++.h>
using namespace std;
int a[55][55];
void f(int x,int y){
    if(!a[x][y]) return;
    a[x][y]=0;
    f(x+1,y);f(x-1,y);f(x,y+1);f(x,y-1);
}
int main(){
    int t,m,n,k,x,y;
    scanf("%d",&t);
    while(t--){
        scanf("%d%d%d",&m,&n,&k);
        while(k--){
            scanf("%d%d",&x,&y);
            a[x+1][y+1]=1;
        }
        int ans=0;
        for(x=1;x<=m;x++)for(y=1;y<=n;y++)if(a[x][y])ans++,f(x,y);
        printf("%d",ans);
    }
}
