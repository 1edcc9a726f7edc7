/* Names each new push of the joystick in port 2, until fire. */
#include <joystick.h>
#include <stdio.h>

int main(void) {
    unsigned char state, before = 0;
    printf("installed %u\n", joy_install(joy_static_stddrv));
    do {
        state = joy_read(JOY_2);
        if (state && state != before) {
            printf("up %u left %u fire %u\n", !!JOY_UP(state), !!JOY_LEFT(state), !!JOY_BTN_1(state));
        }
        before = state;
    } while (!JOY_BTN_1(state));
    joy_uninstall();
    return 0;
}
