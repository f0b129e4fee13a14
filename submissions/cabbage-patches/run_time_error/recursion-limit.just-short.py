# The recursion limit is exactly 2500, with no room for the outer frames.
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
