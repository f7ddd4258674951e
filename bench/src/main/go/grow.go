// The suite's growth workload, in Go: grow N WARMUP_MS ITERATIONS ITERATION_MS.
// It prints the nanoseconds and the heap bytes per operation of each iteration.
package main

import (
	"fmt"
	"log"
	"os"
	"runtime"
	"strconv"
	"time"
)

var (
	seed int64 = 1 << 40
	// sink makes each slice escape, as the Java contenders' lists do.
	sink []int64
	// ballast lets the heap reach 1 GiB between collections, the size of the JVMs' heaps.
	ballast = make([]byte, 512<<20)
)

//go:noinline
func grow(n int, seed int64) []int64 {
	var s []int64
	for i := 0; i < n; i++ {
		s = append(s, seed+int64(i))
	}
	return s
}

// iterate grows slices for at least the given time, and returns the time and the heap bytes that each took.
func iterate(n int, length time.Duration) (nanos, bytes float64) {
	var before, after runtime.MemStats
	batch := 1 + 100000/n // operations between readings of the clock
	operations := 0
	runtime.ReadMemStats(&before)
	start := time.Now()
	for time.Since(start) < length {
		for i := 0; i < batch; i++ {
			sink = grow(n, seed)
		}
		operations += batch
	}
	elapsed := time.Since(start)
	runtime.ReadMemStats(&after)
	if len(sink) != n || sink[n-1] != seed+int64(n-1) {
		log.Fatal("the slice has the wrong contents")
	}
	return float64(elapsed) / float64(operations), float64(after.TotalAlloc-before.TotalAlloc) / float64(operations)
}

// touchHeap takes the page faults of the memory that the slices will use.
func touchHeap() {
	heap := make([]byte, len(ballast))
	for i := 0; i < len(heap); i += os.Getpagesize() {
		heap[i] = 1
	}
}

func argument(i int) int {
	value, err := strconv.Atoi(os.Args[i])
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func main() {
	n := argument(1)
	touchHeap()
	runtime.GC()
	iterate(n, time.Duration(argument(2))*time.Millisecond)
	for i := 0; i < argument(3); i++ {
		nanos, bytes := iterate(n, time.Duration(argument(4))*time.Millisecond)
		fmt.Println("ns", nanos)
		fmt.Println("heap", bytes)
	}
}
