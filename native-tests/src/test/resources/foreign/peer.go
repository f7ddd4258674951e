// The Go side of PeerContract. peer.c has the same functions, but for those that print.
package main

import "C"

import (
	"bytes"
	"cmp"
	"fmt"
	"runtime"
	"slices"
	"unsafe"
)

type Order struct {
	Side     byte
	Venue    int16
	Quantity int32
	ID       int64
	Price    float64
	Origin   struct{ X, Y float32 }
	Flags    [3]uint16
	Owner    unsafe.Pointer
}

// Memory outside Go may point only to what is pinned.
var pinned runtime.Pinner

//export HeaderSize
func HeaderSize() int64 { return int64(unsafe.Sizeof([]int64{})) }

//export IsNil
func IsNil(s []int64) int64 {
	if s == nil {
		return 1
	}
	return 0
}

//export Cap
func Cap(s []int64) int64 { return int64(cap(s)) }

//export Sum
func Sum(s []int64) (sum int64) {
	for _, value := range s {
		sum += value
	}
	return sum
}

//export ByteOfFirst
func ByteOfFirst(s []int64, i int64) int64 { return int64((*[8]byte)(unsafe.Pointer(&s[0]))[i]) }

//export NonZeroInTail
func NonZeroInTail(s []int64) (count int64) {
	for _, value := range s[len(s):cap(s)] {
		if value != 0 {
			count++
		}
	}
	return count
}

//export SortLongs
func SortLongs(s []int64) { slices.Sort(s) }

//export AppendLong
func AppendLong(s *[]int64, value int64) {
	longer := append(*s, value)
	if len(*s) == cap(*s) {
		pinned.Pin(&longer[0])
	}
	*s = longer
}

//export Shout
func Shout(s *[]byte) { *s = append(append((*s)[:0], bytes.ToUpper(*s)...), '!') }

// Fills in the offset of each field, and then the size.
//
//export DescribeOrder
func DescribeOrder(out []int64) {
	var o Order
	for i, fact := range []uintptr{
		unsafe.Offsetof(o.Side), unsafe.Offsetof(o.Venue), unsafe.Offsetof(o.Quantity), unsafe.Offsetof(o.ID),
		unsafe.Offsetof(o.Price), unsafe.Offsetof(o.Origin) + unsafe.Offsetof(o.Origin.Y), unsafe.Offsetof(o.Flags),
		unsafe.Offsetof(o.Owner), unsafe.Sizeof(o),
	} {
		out[i] = int64(fact)
	}
}

//export SortOrders
func SortOrders(s []Order) {
	slices.SortFunc(s, func(a, b Order) int { return cmp.Compare(a.Price, b.Price) })
}

// Appends the first order, with each field changed.
//
//export AppendSuccessor
func AppendSuccessor(s *[]Order) {
	next := (*s)[0]
	next.Side++
	next.Venue--
	next.Quantity *= 2
	next.ID++
	next.Price /= 2
	next.Origin.Y = next.Origin.X
	next.Flags[2] = next.Flags[0] + 1
	next.Owner = unsafe.Pointer(&(*s)[0])
	*s = append(*s, next)
}

//export PrintOrders
func PrintOrders(s []Order, out *[]byte) { *out = fmt.Append(*out, s) }

func main() {}
