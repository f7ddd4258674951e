// Answers the questions of GoTextTest: each line of a file is an operation, then its arguments in hexadecimal.
package main

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"log"
	"math"
	"os"
	"strconv"
	"strings"
	"unicode/utf8"
)

func answer(operation string, a, b []byte) []any {
	switch operation {
	case "bytes":
		return []any{bytes.Equal(a, b), bytes.Compare(a, b), bytes.HasPrefix(a, b), bytes.HasSuffix(a, b),
			bytes.Index(a, b), bytes.LastIndex(a, b), utf8.Valid(a)}
	case "byte":
		return []any{bytes.IndexByte(a, b[0]), bytes.LastIndexByte(a, b[0]), bytes.Count(a, b)}
	case "ascii":
		return []any{bytes.EqualFold(a, b), bytes.IndexAny(a, string(b))}
	case "parseInt":
		if value, err := strconv.ParseInt(string(a), 10, 64); err == nil {
			return []any{value}
		}
	case "parseFloat":
		if value, err := strconv.ParseFloat(string(a), 64); math.IsNaN(value) {
			return []any{"NaN"}
		} else if err == nil {
			return []any{int64(math.Float64bits(value))}
		}
	case "append":
		value := binary.BigEndian.Uint64(a)
		text := strconv.AppendInt(nil, int64(value), 10)
		return []any{hex.EncodeToString(binary.AppendVarint(binary.AppendUvarint(text, value), int64(value)))}
	case "varint":
		unsigned, size := binary.Uvarint(a)
		if signed, _ := binary.Varint(a); size >= 0 {
			return []any{size, int64(unsigned), signed}
		}
	case "printDouble":
		return []any{[]float64{math.Float64frombits(binary.BigEndian.Uint64(a))}}
	case "printFloat":
		return []any{[]float32{math.Float32frombits(binary.BigEndian.Uint32(a))}}
	default:
		log.Fatal("no operation ", operation)
	}
	return []any{"refused"}
}

func must(data []byte, err error) []byte {
	if err != nil {
		log.Fatal(err)
	}
	return data
}

func main() {
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()
	for _, line := range strings.Fields(string(must(os.ReadFile(os.Args[1])))) {
		words := strings.Split(line, ",")
		fmt.Fprintln(out, answer(words[0], must(hex.DecodeString(words[1])), must(hex.DecodeString(words[2])))...)
	}
}
