/* The yardstick for a pipe: the recursion in C, printing pairs through its own buffer. */
#include <stdio.h>
#include <stdlib.h>

static char buffer[1 << 16];
static size_t used;

static void hanoi(int n, char source, char dest, char spare) {
    if (n == 0) return;
    hanoi(n - 1, source, spare, dest);
    if (used == sizeof buffer) {
        fwrite(buffer, 1, used, stdout);
        used = 0;
    }
    char *line = buffer + used;
    line[0] = source, line[1] = ' ', line[2] = dest, line[3] = '\n';
    used += 4;
    hanoi(n - 1, spare, dest, source);
}

int main(int count, char **arguments) {
    hanoi(count > 1 ? atoi(arguments[1]) : 3, 'A', 'C', 'B');
    fwrite(buffer, 1, used, stdout);
    return 0;
}
