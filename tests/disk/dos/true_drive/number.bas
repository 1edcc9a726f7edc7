1 print"{clr}";:u=8:z$=chr$(0):goto 10
2 open 15,u,15:print#15,c$;:for w=1 to 1800:next:close 15
3 u=0:for d=8 to 12:open 15,d,15:close 15:if st=0 then u=d
4 next:print l$;u;:open 15,u,15:gosub 920:close 15:return
5 c$="m-w"+chr$(119)+z$+chr$(2)+chr$(32+n)+chr$(64+n):l$="m-w":goto 2
6 open 15,u,15:print#15,"m-r"chr$(119)z$chr$(2):c=15:n=2:gosub 930:close 15:return
10 gosub 6:n=10:gosub 5:gosub 6
20 for i=1 to 5:read c$:l$=c$:gosub 2:next:data i0,ui+,u0,ui,uj
30 n=11:gosub 5:c$="u:":l$=c$:gosub 2:print
40 c$="u0>"+chr$(12):l$="u0>":gosub 2:gosub 6:c$="ui":l$=c$:gosub 2
50 c$="u0>"+chr$(9):l$="u0>":gosub 2:c$="uj":l$=c$:gosub 2:print
60 open 15,8,15:print#15,"m-w"chr$(120)z$chr$(1)chr$(74):close 15
70 open 1,10,15:gosub 80:open 2,8,15:print#2,"uj":end
80 get#1,a$,b$:print"talks as 10: ";a$;b$;st:return
