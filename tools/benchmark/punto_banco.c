/* The lab's baseline: punto banco in plain C, with eight decks and no bets. Prints its speed and the edge. */
#include <stdint.h>
#include <stdio.h>
#include <time.h>

enum { CARDS = 416, SHOES = 400000 };

static uint64_t state = 1;

static uint32_t below(uint32_t bound) {
    uint64_t z = state += 0x9E3779B97F4A7C15u;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9u;
    z = (z ^ z >> 27) * 0x94D049BB133111EBu;
    return ((z ^ z >> 31) >> 32) * bound >> 32;
}

int main(void) {
    static const int draws_to[10] = {3, 3, 4, 4, 5, 5, 6, 6, 2, 3};
    unsigned char shoe[CARDS];
    long rounds = 0, lead = 0;
    for (int at = 0; at < CARDS; at++)
        shoe[at] = at % 13 < 10 ? at % 13 : 0;
    clock_t start = clock();
    for (int count = 0; count < SHOES; count++) {
        for (int at = CARDS - 1; at; at--) {
            int other = below(at + 1), card = shoe[at];
            shoe[at] = shoe[other], shoe[other] = card;
        }
        for (int at = 0; at < CARDS - 6; rounds++) {
            int player = (shoe[at] + shoe[at + 2]) % 10, banker = (shoe[at + 1] + shoe[at + 3]) % 10, most = 5;
            at += 4;
            if (player < 8 && banker < 8) {
                if (player <= 5)
                    most = draws_to[shoe[at]], player = (player + shoe[at]) % 10, at++;
                if (banker <= most)
                    banker = (banker + shoe[at++]) % 10;
            }
            lead += (player > banker) - (player < banker);
        }
    }
    printf("%f %f\n", rounds / ((double)(clock() - start) / CLOCKS_PER_SEC), (double)lead / rounds);
}
