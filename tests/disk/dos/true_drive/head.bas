1 print"{clr}";:open 15,8,15:d$="$":f$="a":goto 10
2 print#15,c$:print c$"=";:gosub 910:return
10 print#15,"u0>m0":gosub 940:c$="u0>h0":gosub 2:open 2,8,2,"#":c$="u0>h0":gosub 2:c$="b-p 2 0":gosub 2:close 2
20 c$="u0>h1":gosub 2:c$="u0>h0":gosub 2:gosub 950
