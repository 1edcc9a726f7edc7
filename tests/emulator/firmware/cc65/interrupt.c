/* A handler of our own counts interrupts, and the system's clock goes on beside it. */
#include <6502.h>
#include <stdio.h>
#include <time.h>

static unsigned char stack[128];
static volatile unsigned calls;

static unsigned char count(void) {
    ++calls;
    return IRQ_NOT_HANDLED;
}

int main(void) {
    clock_t start;
    unsigned counted;
    set_irq(count, stack, sizeof stack);
    start = clock();
    calls = 0;
    while (clock() - start < 60) {
    }
    reset_irq();
    counted = calls;
    start = clock();
    while (clock() - start < 10) {
    }
    printf("%u calls a second, %u afterwards\n", (counted + 5) / 10 * 10, calls - counted);
    return 0;
}
