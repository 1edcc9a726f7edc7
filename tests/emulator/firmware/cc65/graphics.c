/* Draws on the VIC's bitmap, reads pixels back, and returns to the text screen. */
#include <stdio.h>
#include <tgi.h>

int main(void) {
    unsigned char error, on_line, in_bar, outside;
    tgi_load_driver("hi.tgi");
    error = tgi_geterror();
    tgi_init();
    tgi_clear();
    tgi_setcolor(1);
    tgi_line(0, 0, 100, 100);
    tgi_bar(150, 20, 170, 40);
    on_line = tgi_getpixel(50, 50);
    in_bar = tgi_getpixel(160, 30);
    outside = tgi_getpixel(50, 60);
    tgi_done();
    printf("error %u, pixels %u %u %u\n", error, on_line, in_bar, outside);
    return 0;
}
