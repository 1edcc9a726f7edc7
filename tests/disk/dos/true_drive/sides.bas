1 print"{clr}";:open 15,8,15:d$="$":goto 10
2 print#15,c$:print c$"=";:gosub 920:return
3 open 2,8,2,"#":print#15,"u1 2 0";t;0:gosub 920:get#2,a$,b$:print asc(a$+chr$(0));:close 2:return
10 c$="u0>m1":gosub 2:gosub 950:open 2,8,2,"#":print#2,"back":print#15,"b-p 2 0":print#2,"b";:print#15,"u2 2 0 36 0":close 2
30 c$="u0>m0":gosub 2:gosub 950:t=36:gosub 3:c$="b-a 0 40 0":gosub 2:print
50 f$="a":gosub 940:c$="v":gosub 2:c$="u0>m1":gosub 2:gosub 950:c$="i0":gosub 2:gosub 950:t=36:gosub 3:print
60 c$="u0>m0":gosub 2:c$="n:one":gosub 2:c$="u0>m1":gosub 2:c$="i0":gosub 2:gosub 950
70 open 2,8,2,"#":c$="u0>m0":gosub 2:c$="b-p 2 0":gosub 2
