/* Uses a fixed processor time, its start included, and then sleeps. A simulated device's joules follow that time. */
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

int main(int count, char **arguments)
{
    if (count != 3)
        return 2;

    while ((double)clock() / CLOCKS_PER_SEC < atof(arguments[1]))
        ;

    return usleep((useconds_t)(atof(arguments[2]) * 1e6));
}
