# The recursion limit is exactly 2500, with no room for the outer frames.
# hint en: A patch can need 2,500 nested calls, and the calls outside your search count too. Set the recursion limit well above that.
# hint ko: 텃밭 하나에 재귀 호출이 2,500번 쌓일 수 있고, 탐색 바깥의 호출도 깊이에 포함됩니다. 재귀 깊이 제한을 그보다 넉넉하게 잡으세요.
import sys
sys.setrecursionlimit(2500)
def f(x,y):
    s.remove((x,y))
    for p in ((x+1,y),(x-1,y),(x,y+1),(x,y-1)):
        if p in s: f(*p)
for _ in range(int(input())):
    m,n,k=map(int,input().split())
    l=[tuple(map(int,input().split())) for _ in range(k)]
    s=set(l); z=0
    for p in l:
        if p in s:
            f(*p); z+=1
    print(z)
