1 print"{clr}";:open 15,8,15:z$=chr$(0):goto 10
2 f=f+1:open 2,8,2,"f"+str$(f)+",s,w":for i=1 to 5:print#2,l$;:next:close 2
3 open 2,8,2,"#":print#15,"u1 2 0";dt;ds:print#15,"b-p 2";(f-1)*32+3:get#2,t$,s$
4 t=asc(t$+z$):s=asc(s$+z$):if t=0 then close 2:print:print#15,"s:f*":f=0:return
5 print s;:print#15,"u1 2 0";t;s:get#2,t$,s$:goto 4
10 for i=1 to 250:l$=l$+"x":next:dt=18:ds=1:a=105:r=106
11 gosub 910:print#15,"m-r"chr$(232)chr$(166):get#15,a$:if a$="5" then dt=40:ds=3:a=46:r=48
12 print#15,"m-r"chr$(a)z$:get#15,a$:print asc(a$+z$):gosub 2
20 print#15,"m-w"chr$(a)z$chr$(1)chr$(4):gosub 2
30 print#15,"u0>s"chr$(7):gosub 2:print#15,"i0":gosub 2
40 print#15,"u0>s"chr$(0):gosub 2:print#15,"u0>s"chr$(17):gosub 2
50 print#15,"u0>s"chr$(50):gosub 2:print#15,"u0>s"chr$(7)
60 print#15,"u0>m1":gosub 2:print#15,"u0>m0":gosub 2
70 print#15,"m-w"chr$(a)z$chr$(1)chr$(4):print#15,"ui":for w=1 to 2500:next
71 c=15:n=1:print#15,"m-r"chr$(a)z$:gosub 930
80 print#15,"m-r"chr$(r)z$:gosub 930:print#15,"u0>r"chr$(9):print#15,"m-r"chr$(r)z$:gosub 930
