/* Text at places, in colour and reversed; a row that runs over; keys. */
#include <conio.h>

int main(void) {
    char key;
    clrscr();
    textcolor(COLOR_YELLOW);
    cputsxy(3, 1, "conio");
    revers(1);
    cputsxy(9, 1, "reversed");
    revers(0);
    cputsxy(36, 2, "runs over");
    cprintf("\r\nat %u,%u\r\n", wherex(), wherey());
    cursor(1);
    while ((key = cgetc()) != '\n') {
        cprintf("%c=%u ", key, key);
    }
    cputs("\r\nwaiting ");
    cputc(kbhit() ? 'y' : 'n');
    return 0;
}
