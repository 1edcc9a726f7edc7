1 print"{clr}";:open 15,8,15:close 15:open 15,8,15:gosub 920
10 read c$,n:if c$="end" then end
20 print#15,c$:for w=1 to 1500:next:open 2,8,n:close 2:print c$;n;:gosub 920:goto 10
30 data ui,15,ui,2,"s:x",15,"s:x",2,x,15,x,2,"r:a=b",15,end,0
