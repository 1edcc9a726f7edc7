1 print"{clr}";:open 15,8,15
10 read c$:if c$="end" then 40
20 print#15,"u0>"c$:print c$"=";:gosub 920:goto 10
30 data x,a,z,m,m2,m1,h0,h1,h2,h,m0,h2,h,h0,m1,b,b0,b1,b2,v,v0,v1,v2,r5,r,i1,s,1,end
40 print:for i=1 to 5:read n:print#15,"u0>"chr$(n):print n;:gosub 920:next:data 0,3,31,32,200
50 print:for i=1 to 3:read c$:print#15,c$:print c$"=";:gosub 920:next:data u0,uix,u9+
