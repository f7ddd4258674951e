// The C side of PeerContract. peer.go has the same functions.
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef struct { int64_t *data; int64_t len, cap; } Longs;
typedef struct { uint8_t *data; int64_t len, cap; } Bytes;

typedef struct {
    uint8_t side;
    int16_t venue;
    int32_t quantity;
    int64_t id;
    double price;
    struct { float x, y; } origin;
    uint16_t flags[3];
    void *owner;
} Order;

typedef struct { Order *data; int64_t len, cap; } Orders;

int64_t HeaderSize(void) { return sizeof(Longs); }

int64_t IsNil(Longs s) { return s.data == NULL; }

int64_t Cap(Longs s) { return s.cap; }

int64_t Sum(Longs s) {
    int64_t sum = 0;
    for (int64_t i = 0; i < s.len; i++) sum += s.data[i];
    return sum;
}

int64_t ByteOfFirst(Longs s, int64_t i) { return ((uint8_t *) s.data)[i]; }

int64_t NonZeroInTail(Longs s) {
    int64_t count = 0;
    for (int64_t i = s.len; i < s.cap; i++) count += s.data[i] != 0;
    return count;
}

static int by_value(const void *a, const void *b) {
    int64_t x = *(const int64_t *) a, y = *(const int64_t *) b;
    return (x > y) - (x < y);
}

void SortLongs(Longs s) { qsort(s.data, s.len, sizeof(int64_t), by_value); }

void AppendLong(Longs *s, int64_t value) {
    if (s->len == s->cap) {
        static int64_t elsewhere[16];
        s->data = memcpy(elsewhere, s->data, s->len * sizeof(int64_t));
        s->cap = 16;
    }
    s->data[s->len++] = value;
}

void Shout(Bytes *s) {
    for (int64_t i = 0; i < s->len; i++) {
        if (s->data[i] >= 'a' && s->data[i] <= 'z') s->data[i] -= 'a' - 'A';
    }
    s->data[s->len++] = '!';
}

// Fills in the offset of each field, and then the size.
void DescribeOrder(Longs out) {
    const int64_t facts[] = {
        offsetof(Order, side), offsetof(Order, venue), offsetof(Order, quantity), offsetof(Order, id),
        offsetof(Order, price), offsetof(Order, origin.y), offsetof(Order, flags), offsetof(Order, owner), sizeof(Order),
    };
    memcpy(out.data, facts, sizeof facts);
}

static int by_price(const void *a, const void *b) {
    double x = ((const Order *) a)->price, y = ((const Order *) b)->price;
    return (x > y) - (x < y);
}

void SortOrders(Orders s) { qsort(s.data, s.len, sizeof(Order), by_price); }

// Appends the first order, with each field changed.
void AppendSuccessor(Orders *s) {
    Order next = s->data[0];
    next.side++;
    next.venue--;
    next.quantity *= 2;
    next.id++;
    next.price /= 2;
    next.origin.y = next.origin.x;
    next.flags[2] = next.flags[0] + 1;
    next.owner = s->data;
    s->data[s->len++] = next;
}

int64_t primes[4] = {7, 2, 5, 3};

int64_t Prime(int64_t i) { return primes[i]; }
